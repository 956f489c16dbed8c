"""Checkers and interactors that are programs, called as testlib calls them."""

from support import InFolder, needs, python

# Sends the input's number, writes the reply to TOUT, and rejects a reply that is no number.
INTERACTOR = """import sys, time
time.sleep({pause})
print(open(sys.argv[1]).read().strip(), flush=True)
reply = sys.stdin.readline()
if not reply.strip().isdigit():
    print("wrong output format no number", file=sys.stderr)
    sys.exit(2)
open(sys.argv[2], "w").write(reply)
"""


class ProgramsAsHelpers(InFolder):
    def setUp(self):
        super().setUp()
        self.write("data/a.in", "1\n")
        self.write("data/a.out", "2\n")

    def test_a_checkers_exit_codes(self):
        flags = ("--data", "data", "--command", "echo 5", "--checker", "check.py")
        files = "import sys\nassert [int(open(f).read()) for f in sys.argv[1:]] == [1, 5, 2]\n"
        for said, exit_code, code in [
            ("ok fine", 0, 0),
            ("wrong answer too big", 1, 1),
            ("wrong output format", 2, 1),
            ("partially correct (0) half", 0, 1),
            ("partially correct (3) half", 3, 1),
            ("FAIL bad jury", 3, 2),
            ("Traceback (most recent call last): crashed", 1, 2),
        ]:
            self.write(
                "check.py", files + f"print({said!r}, file=sys.stderr); sys.exit({exit_code})"
            )
            self.assertIn(said if code else "AC", self.judge("test", *flags, code=code))

    @needs("cpp")
    def test_a_checker_is_built_with_the_header_beside_it(self):
        self.write("data/problem.ini", "[problem]\nchecker = check.cpp\n")
        self.write("data/check.cpp", '#include "testlib.h"\nint main() { return CODE; }')
        flags = ("--data", "data", "--command", "true")
        self.assertIn("put testlib.h beside it", self.judge("test", *flags, code=2))
        for code in (0, 1):
            self.write("data/testlib.h", f"#define CODE {code}")
            self.judge("test", *flags, code=code)

    def play(self, verdict, code, *flags, pause=0, seconds=60):
        self.write("talk.py", INTERACTOR.format(pause=pause))
        flags += ("--interactor", "talk.py", "--command", python(code), "--time-limit", seconds)
        env = {"PYTHONUNBUFFERED": ""}
        out = self.judge("test", "--data", "data", *flags, code=int(verdict != "AC"), env=env)
        self.assertRegex(out, rf"\Aa  {verdict} ")
        return out

    def test_what_the_interactor_wrote_is_checked(self):
        self.play("AC", "print(int(input()) + 1)")
        self.assertRegex(self.play("WA", "print(input())"), r"judge: +1\n +solution: 1")
        self.write("any.py", "")
        self.play("AC", "print(input())", "--checker", "any.py")

    def test_whoever_fails_first_decides(self):
        for sequel in ("1 / 0", "while True: print('x')", "input(); input()"):
            self.assertIn("no number", self.play("WA", f"print('x', flush=True)\n{sequel}"))
        self.play("WA", "pass")
        self.play("RE", "1 / 0")
        self.play("RE", "print(2, flush=True); 1 / 0")

    def test_a_missing_flush_is_slow_and_a_slow_interactor_is_not(self):
        code = "import sys; input(); print(2); sys.stdin.read()"
        self.assertIn("flush", self.play("TLE", code, seconds=0.5))
        self.play("AC", "print(int(input()) + 1)", pause=2.5, seconds=0.5)
