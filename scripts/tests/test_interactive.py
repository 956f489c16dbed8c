"""Each way an interactive solution can go wrong gets its verdict."""

from support import InFolder, python, slow

PLAN = "input(); print(1); print(1, 2, flush=True); answer = 1 + int(input()); "


class Interactive(InFolder):
    def play(self, verdict, code, seconds=60):
        self.write("data/a.in", "2\n1\n")
        flags = ("--data", "data", "--command", python(code), "--time-limit", seconds)
        out = self.judge("test", "bad_juice", *flags, code=int(verdict != "AC"))
        self.assertRegex(out, rf"\Aa  {verdict} ")
        return out

    def test_right_answers(self):
        self.play("AC", PLAN + "print(answer, end='')")
        self.play("AC", PLAN + "print(answer, flush=True); import sys; sys.stdin.read()")

    def test_another_plan_is_played_and_not_compared_with_the_transcript(self):
        self.write("data/a.out", "1\n1 2\n2\n")
        self.play("AC", "input(); print(1); print(1, 1, flush=True); print(2 - int(input()))")

    def test_a_wrong_answer_shows_the_dialogue(self):
        out = self.play("WA", PLAN + "print(1)")
        self.assertRegex(out, r"judge: +2\n +solution: 1\n +solution: 1 2\n +judge: +1\n")

    @slow
    def test_a_missing_flush(self):
        code = "import sys; input(); print(1); print(1, 2); print(1 + int(sys.stdin.readline()))"
        out = self.play("TLE", code, seconds=0.5)
        self.assertIn("flush", out)

    def test_an_early_exit(self):
        self.assertIn("ended before", self.play("WA", "pass"))
        self.assertIn("exit code 3", self.play("RE", "raise SystemExit(3)"))

    def test_trouble_after_the_right_answer(self):
        self.play("RE", PLAN + "print(answer, flush=True); raise SystemExit(3)")
        self.play("WA", PLAN + "print(answer); print('bye')")
        self.play("TLE", PLAN + "print(answer, flush=True)\nwhile True: pass", seconds=0.1)

    def test_a_wrong_plan_is_not_turned_into_a_crash_or_a_time_out(self):
        self.assertIn("fewest friends", self.play("WA", "print(9, flush=True); input(); input()"))

    def test_a_rejected_line_outranks_whatever_follows(self):
        for sequel in ("1 / 0", "while True: print(9)", "while True: pass"):
            self.assertIn("fewest friends", self.play("WA", f"print(9, flush=True)\n{sequel}"))

    @slow
    def test_a_slow_interactor_is_not_charged_to_the_solution(self):
        self.write("data/problem.ini", "[problem]\ninteractor = slow.py\n")
        self.write("data/slow.py", "import time\ndef interact(_, s): time.sleep(2.5); s.send('')")
        self.play("AC", "input()", seconds=0.5)

    def test_a_flood(self):
        self.play("OLE", "while True: print(end='1' * 99999)")
        self.play("OLE", "while True: print(end='\\n' * 99999)")

    @slow
    def test_a_solution_that_never_reads_cannot_block_the_judge(self):
        self.write("data/problem.ini", "[problem]\ninteractor = talker.py\n")
        self.write("data/talker.py", "def interact(_, solution): solution.send('x' * 999999)")
        self.play("TLE", "import time; time.sleep(500)", seconds=0.2)

    def test_an_interactors_crash_is_the_judges_error(self):
        self.write("data/a.in", "")
        self.write("data/problem.ini", "[problem]\ninteractor = broken.py\n")
        self.write("data/broken.py", "def interact(given, solution): 1 / 0")
        self.assertIn("crashed", self.judge("test", "--data", "data", "--command", "cat", code=2))
