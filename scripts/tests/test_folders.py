"""Test folders as people have them, and broken ones."""

import re

from judging.paths import TESTDATA
from support import InFolder, program


class Folders(InFolder):
    def cat(self, code, folder="data"):
        return self.judge("test", "--data", folder, "--command", "cat", code=code)

    def test_names_order_and_strays(self):
        for name in ("10.in", "10.ans", "2.in", "2.out", "my case.IN", "my case.OUT"):
            self.write(f"data/{name}", "x\n")
        for stray in ("notes.txt", "._2.in", ".DS_Store", "folder.in/x"):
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
        self.assertIn("8 passed", self.cat(0))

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
        self.assertIn("a.in: it has no answer", self.cat(2))
        self.write("data/b.in", "1\n")
        self.write("data/b.out", "1\n")
        self.assertRegex(self.cat(0), "a.in: .*not judged\n1 passed, 0 failed, 1 skipped")
        self.assertIn("a.in has no .out", self.judge("verify", "--data", "data", code=2))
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
            "[subtask x]\ncases = a": "both cases and points",
            "[subtask x]\ncases = a\npoints = -1": "positive number",
            "[subtask x]\ncases = a\npoints = 0": "no subtask has any points",
            "[subtask x]\ncases = a b*\npoints = 1": "finds no case b*",
            "[DEFAULT]\ntimelimit = 1": "unknown key",
            "[DEFAULT]\ntime_limit = soon": "positive number",
            "[problem]\ntime_limit.cobol = 1": "unknown key",
            "[problem]\ncompare = roughly": "exact, lines, tokens",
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
            ["test", "fliptile", "--solution", __file__, "--solution", __file__],
            ["test", "fliptile", "--case", "no_such_case"],
            ["test", "bad_juice", "--file-io", "juice"],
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
        self.assertRegex(out, r"(?s)unknown: skipped.*2 passed, 0 failed, 1 skipped")
        self.write("data/xor_pyramid/a.out", "4\n")
        out = self.judge("test", "xor_pyramid", "--data", "data", code=1)
        self.assertRegex(out, r"xor_pyramid/a  WA.*\n    line 1, column 1")

    def test_our_programs_are_held_to_their_messages(self):
        message = 'error: line 1: expected a number from 1 to 200000, found "0"\n'
        for given, err, code in [("0", message, 0), ("x", message, 1), ("1 1", message, 1)]:
            self.write("data/a.in", given)
            self.write("data/a.err", err)
            self.judge("test", "xor_pyramid", "--data", "data", code=code)

    def test_other_solutions_get_valid_inputs_only(self):
        out = self.judge(
            "test", "xor_pyramid", "--command", program("xor_pyramid"), "--time-limit", "60", code=0
        )
        self.assertTrue(list((TESTDATA / "xor_pyramid/edge").glob("form_*")))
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

    def test_generated_cases_follow_the_oracle_and_the_files_beside_it(self):
        self.write("data/problem.ini", "[problem]\noracle = mine.py\n[generated]\na = make\n")
        oracle = "import word\ndef make(rng): return {}\ndef solve(given): return word.WORD\n"
        for made, word, code in (("'a'", "a", 0), ("'a'", "b", 1), ("'b'", "b", 0)):
            self.write("data/mine.py", oracle.format(made))
            self.write("data/word.py", f"WORD = {word!r}")
            self.cat(code)

    def test_two_folders_may_have_modules_of_one_name(self):
        for name in "ab":
            self.write(f"data/{name}/problem.ini", "[problem]\nchecker = mine.py\n")
            self.write(f"data/{name}/util.py", f"NAME = {name!r}")
            self.write(
                f"data/{name}/mine.py", "import util\ndef check(g, *_): assert g == util.NAME"
            )
            self.write(f"data/{name}/1.in", name)
        self.assertIn("2 passed", self.cat(0))

    def test_names_reach_the_terminal_as_text(self):
        for folder in ("x\x1b[2J", "y"):
            self.write(f"data/{folder}/problem.ini", "")
            self.write(f"data/{folder}/\x1b[1m.in", "1\n")
            self.write(f"data/{folder}/\x1b[1m.out", "1\n")
        out = self.cat(0)
        self.write("data/x\x1b[2J/lone.in", "")
        self.assertRegex(out, r"x\\x1b\[2J:\n\\x1b\[1m +AC")
        self.assertNotIn("\x1b", out + self.cat(0))

    def test_cases_are_picked_and_reported_in_order(self):
        for number, seconds in enumerate(("0.3", "0", "0.1", "0")):
            self.write(f"data/group/c{number}.in", seconds)
            self.write(f"data/group/c{number}.out", "")
        flags = ("--command", "xargs sleep", "--jobs", "3", "--case", "c[01]", "--case", "group/c2")
        out = self.judge("test", "--data", "data", *flags, code=0)
        self.assertEqual(re.findall(r"group/c(\d)", out), ["0", "1", "2"])


class NoFalsePass(InFolder):
    def beside_a_passing_case(self, files, code, command="cat"):
        folder = f"data{len(list(self.folder.iterdir()))}"
        for name, text in {"a.in": "1\n", "a.out": "1\n", **files}.items():
            self.write(f"{folder}/{name}", text)
        return self.judge("test", "--data", folder, "--command", command.format(folder), code=code)

    def test_a_failing_case_is_found_wherever_it_lies(self):
        for given, answer in [
            ("secret/group1/b.in", "secret/group1/b.ans"),
            ("edge/b.in", "edge/b.out"),
            ("b.in.txt", "b.out"),
            ("__b.in", "__b.out"),
            ("B.in", "b.OUT"),
            ("A.in", "A.out"),
            ("In/b.in", "OUT/B.out"),
            ("in/b.in", "out/b.out"),
            ("input1.txt", "output1.txt"),
            ("input/input00.txt", "output/output00.txt"),
        ]:
            out = self.beside_a_passing_case({given: "1\n", answer: "2\n"}, 1)
            self.assertIn("1 passed, 1 failed", out)
        self.beside_a_passing_case({"b.in": "1\n", "b.out": "2\n", "b.err": ""}, 1)

    def test_what_is_skipped_is_named_and_counted(self):
        files = {"b.in": "", "b.err": "error", ".c.in": "", "d.in.gz": "", "x/a.out": b"\x7fELF"}
        out = self.beside_a_passing_case(files, 0)
        self.assertEqual(
            re.findall(r"(?m)^(.+): skipped", out), [".c.in", "d.in.gz", "x/a.out", "b"]
        )
        self.assertIn("1 passed, 0 failed, 4 skipped", out)

    def test_an_answer_that_the_run_changed_is_not_believed(self):
        self.assertIn('expected "1', self.beside_a_passing_case({}, 1, ": > {}/a.out"))

    def test_a_source_runs_in_a_scratch_folder(self):
        self.write("a.in", "1\n")
        answer = self.write("a.out", "1\n")
        self.write("my.py", "open('a.out', 'w')")
        self.judge("test", "--data", ".", "--solution", "my.py", code=1)
        self.assertEqual(answer.read_text(), "1\n")
