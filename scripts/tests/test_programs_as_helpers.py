"""Checkers and interactors that are programs, called as testlib calls them."""

from support import InFolder, needs, python, slow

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
    def test_a_checker_is_built_with_the_header_beside_it_or_else_the_one_supplied_for_all(self):
        self.write("data/problem.ini", "[problem]\nchecker = check.cpp\n")
        self.write("data/check.cpp", '#include "testlib.h"\nint main() { return CODE; }')
        flags = ("--data", "data", "--command", "true")
        env = {"JUDGE_INCLUDE": str(self.folder / "headers")}
        self.assertIn("put it in headers", self.judge("test", *flags, code=2, env=env))
        self.write("headers/testlib.h", "#define CODE 1")
        self.assertIn("rejects", self.judge("test", *flags, code=1, env=env))
        for code in (0, 1):
            self.write("data/testlib.h", f"#define CODE {code}")
            self.judge("test", *flags, code=code, env=env)

    def play(self, verdict, code, *flags, pause=0, seconds=60):
        self.write("talk.py", INTERACTOR.format(pause=pause))
        flags += ("--interactor", "talk.py", "--command", python(code), "--time-limit", seconds)
        out = self.judge("test", "--data", "data", *flags, code=int(verdict != "AC"))
        self.assertRegex(out, rf"\Aa  {verdict} ")
        return out

    def test_what_the_interactor_wrote_is_checked(self):
        self.play("AC", "print(int(input()) + 1)")
        self.assertRegex(self.play("WA", "print(input())"), r"judge: +1\n +solution: 1")
        self.write("any.py", "")
        self.play("AC", "print(input())", "--checker", "any.py")

    @slow
    def test_a_rejected_line_outranks_a_crash_that_comes_before_it_is_read(self):
        self.assertIn("no number", self.play("WA", "print('x', flush=True); 1 / 0"))

    def test_whoever_fails_first_decides(self):
        for sequel in ("while True: input()", "sys.stdin.read(); 1 / 0"):
            code = f"import sys; print('x', flush=True)\n{sequel}"
            self.assertIn("no number", self.play("WA", code))
        self.play("WA", "pass")
        self.play("RE", "1 / 0")
        self.play("RE", "print(2, flush=True); 1 / 0")

    @slow
    def test_a_missing_flush_is_slow_and_a_slow_interactor_is_not(self):
        code = "import sys; input(); print(2); sys.stdin.read()"
        self.assertIn("flush", self.play("TLE", code, seconds=0.5))
        self.play("AC", "print(int(input()) + 1)", pause=2.5, seconds=0.5)

    @slow
    def test_a_flood_of_wrong_lines_is_wrong(self):
        self.assertIn("no number", self.play("WA", "while True: print('x', flush=True)"))

    def test_a_solution_that_failed_is_not_hidden_by_an_interactor_that_then_crashes(self):
        self.write("talk.py", "input()")
        flags = ("--data", "data", "--interactor", "talk.py", "--command", "exit 3")
        self.assertIn("a  RE", self.judge("test", *flags, code=1))

    def test_neither_side_is_blocked_by_one_that_has_ended(self):
        self.write("talk.py", "print('x' * 999999)")
        for command in ("true", "head -c 999999 >/dev/null; seq 99999"):
            self.judge(
                "test", "--data", "data", "--interactor", "talk.py", "--command", command, code=0
            )

    def test_a_flood_that_passes_the_judge_by_is_still_over_the_output_limit(self):
        self.write("talk.py", "import sys\nwhile sys.stdin.buffer.read(1 << 16): pass")
        flags = ("--interactor", "talk.py", "--command", "yes", "--time-limit", "60")
        self.assertIn("a  OLE", self.judge("test", "--data", "data", *flags, code=1))


@slow
class EndlessQuestions(InFolder):
    def test_a_slow_interactor_does_not_keep_the_clock_still(self):
        """Were its sleeps spared, the output limit would end this, or the guard against hangs."""
        self.write("data/a.in", "")
        for interactor in (
            "import time\nwhile True: input(); time.sleep(.01); print('no', flush=True)",
            "import time\ndef interact(_, s):\n while True: s.receive(); time.sleep(.01)",
        ):
            self.write("talk.py", interactor)
            flags = ("--interactor", "talk.py", "--command", "yes '? 17'", "--time-limit", "0.1")
            out = self.judge("test", "--data", "data", *flags, code=1)
            self.assertRegex(out, r"a  TLE .*\n.* by the clock")
