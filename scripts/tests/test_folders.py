"""Test folders as people have them, and broken ones."""

import re

from judging.paths import TESTDATA
from support import InFolder, program, python


class Folders(InFolder):
    def cat(self, code, folder="data"):
        return self.judge("test", "--data", folder, "--command", "cat", code=code)

    def test_names_order_and_strays(self):
        for name in ("10.in", "10.ans", "2.in", "2.out", "my case.IN", "my case.OUT"):
            self.write(f"data/{name}", "x\n")
        for stray in ("notes.txt", "._2.in", ".DS_Store", "old.out", "folder.in/x"):
            self.write(f"data/{stray}", "junk")
        self.assertEqual(re.findall(r"(?m)^(.+?) +AC", self.cat(0)), ["2", "10", "my case"])

    def test_encodings_on_either_side(self):
        text = "1 宋\n2\n"
        forms = {
            "crlf": text.replace("\n", "\r\n").encode(),
            "bom": text.encode("utf-8-sig"),
            "powershell": text.replace("\n", "\r\n").encode("utf-16"),
            "big_endian": ("\ufeff" + text).encode("utf-16-be"),
        }
        for name, saved in forms.items():
            for side, other in (("in", "out"), ("out", "in")):
                self.write(f"data/{name}_{side}.{side}", saved)
                self.write(f"data/{name}_{side}.{other}", text)
        self.write("data/no_bom.in", "12\n".encode("utf-16-le"))
        self.write("data/no_bom.out", "12\n")
        self.assertIn("9 passed", self.cat(0))

    def test_an_expected_file_without_a_final_newline(self):
        for name, given in (("with", "7\n"), ("without", "7")):
            self.write(f"data/{name}.in", given)
            self.write(f"data/{name}.out", "7")
        self.cat(0)
        self.assertEqual((self.folder / "data/with.out").read_text(), "7")

    def test_broken_folders_are_exit_2(self):
        self.assertIn("not a folder", self.cat(2))
        self.write("data/notes.txt", "")
        self.assertIn("no cases", self.cat(2))
        self.write("data/a.in", "1\n")
        self.assertIn("a.in has no .out", self.cat(2))
        self.assertIn("a.in has no .out", self.judge("test", "fliptile", "--data", "data", code=2))
        self.write("data/a.out", "1\n")
        self.write("data/a.ans", "2\n")
        self.assertIn("differ", self.cat(2))

    def test_a_broken_ini_is_exit_2(self):
        self.write("data/a.in", "1\n")
        self.write("data/a.out", "1\n")
        for ini, message in {
            "time_limit = 1": "cannot read",
            "[problem]\ntime_limit = soon": "positive number",
            "[problem]\nmemory_limit = nan": "positive number",
            "[problem]\ntimelimit = 1": "unknown key",
            "[limits]": "unknown section",
            "[problem]\nchecker = gone.py": "gone.py",
            "[generated]\nbig = make 5": "needs an oracle",
        }.items():
            self.write("data/problem.ini", ini)
            self.assertIn(message, self.cat(2))

    def test_wrong_use_is_exit_2(self):
        for args in (
            ["test", "no_such_problem"],
            ["test", "--command", "cat"],
            ["test", "fliptile", "--command", "no-such-program"],
            ["test", "fliptile", "--command", ""],
            ["test", "fliptile", "--solution", "missing.rs"],
            ["test", "fliptile", "--time-limit", "0"],
            ["check", "missing.rs"],
            ["bench", "--vs", "cat"],
        ):
            with self.subTest(args):
                self.assertIn("error", self.judge(*args, code=2))

    def test_cases_of_no_known_problem_need_a_program(self):
        self.write("stored/a.in", "1\n")
        self.write("stored/a.out", "1\n")
        ini = "[problem]\noracle = xor_pyramid.py\n[generated]\na = pyramid 3\n"
        self.write("generated/problem.ini", ini)
        for folder in ("stored", "generated"):
            self.assertIn("name the PROBLEM", self.judge("test", "--data", folder, code=2))

    def test_folders_named_by_problem(self):
        self.write("data/xor_pyramid/a.in", "2\n1 2\n")
        self.write("data/xor_pyramid/a.out", "3\n")
        self.write("data/xor_system/any.in", "1 2\n11\n1\n")
        self.write("data/unknown/a.in", "")
        out = self.judge("test", "--data", "data", code=0)
        self.assertRegex(out, r"(?s)unknown: skipped.*2 passed")
        self.write("data/xor_pyramid/a.out", "4\n")
        out = self.judge("test", "xor_pyramid", "--data", "data", code=1)
        self.assertRegex(out, r"xor_pyramid/a  WA.*\n    line 1, column 1")

    def test_our_programs_are_held_to_their_messages(self):
        message = 'error: line 1: expected n (1 to 200000), found "0"\n'
        for given, err, code in [("0", message, 0), ("x", message, 1), ("1 1", message, 1)]:
            self.write("data/a.in", given)
            self.write("data/a.err", err)
            self.judge("test", "xor_pyramid", "--data", "data", code=code)

    def test_other_solutions_get_valid_inputs_only(self):
        out = self.judge(
            "test", "xor_pyramid", "--command", program("xor_pyramid"), "--time-limit", "60", code=0
        )
        self.assertTrue(list((TESTDATA / "xor_pyramid").glob("form_*")))
        self.assertRegex(out, r"(?m)^largest +AC")
        self.assertNotRegex(out, "bad_|form_|extra_")

    def test_other_right_answers_pass_our_checker(self):
        self.write("data/a.in", "1 2\n11\n1\n")
        self.write("data/a.out", "1\n10\n11\n")
        for answer, code in (("1 01 11", 0), ("1 11 11", 1)):
            flags = ("--data", "data", "--command", f"echo {answer}")
            self.judge("test", "xor_system", *flags, code=code)

    def test_a_checkers_own_failure_is_the_judges_error(self):
        self.write("data/a.in", "1\n")
        self.write("data/problem.ini", "[problem]\nchecker = mine.py\n")
        start = "from judging.verdicts import WrongAnswer\ndef check(given, output, answer):\n  "
        for body, code, shown in [
            ("assert (given, output, answer) == ('1\\n', '1\\n', None)", 0, "AC"),
            ("raise WrongAnswer('too small')", 1, "too small"),
            ("1 / 0", 2, "ZeroDivisionError"),
            ("raise SystemExit(1)", 2, "crashed"),
            ("syntax error", 2, "crashed"),
            ("return False", 2, "must return nothing"),
        ]:
            self.write("data/mine.py", start + body)
            self.assertIn(shown, self.cat(code))

    def test_a_folder_of_the_first_release_opens_whole(self):
        """Every file kind and key of the format. Add to it; never change what is here."""
        self.write(
            "data/problem.ini",
            "\ufeff[problem]\r\ntime_limit = 30  # seconds\r\nmemory_limit = 99\r\n"
            "output_limit = 1\r\noracle = mine.py\r\nchecker = mine.py\r\ninteractor = mine.py\r\n"
            "own_only = odd_*\r\n[generated]\r\nbig = repeat 3\r\n[bench b]\r\ninput = repeat 9\r\n"
            "args = -x\r\nbaseline = copy\r\nbaseline_input = repeat 1\r\nwork_ratio = 9\r\n",
        )
        self.write(
            "data/mine.py",
            "def repeat(rng, times): return 'a' * times + '\\n'\n"
            "def solve(given): return given\n"
            "def check(given, output, answer): assert output == answer\n"
            "def live_cases(): return {'live': 'hi'}\n"
            "def interact(given, solution):\n"
            "    solution.send(given)\n    assert solution.receive() == given\n",
        )
        for name in ("a.in", "a.out", "odd_a.in", "b.in", "b.err", "c.in", "c.out", "c.args"):
            self.write(f"data/{name}", "x\n")
        out = self.judge("test", "--data", "data", "--command", python("print(input())"), code=0)
        self.assertEqual(re.findall(r"(?m)^(\w+) +AC", out), ["a", "big", "live"])
