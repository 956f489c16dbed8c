"""What users stored with an earlier release opens whole. Never change a format_ folder."""

import json
import re
import shutil
import sys
import zipfile
from pathlib import Path
from unittest.mock import patch

from exporting.bundle import packed
from judging.commands import tryout
from judging.judge.helpers import PythonHelper
from judging.load import practice
from support import COURSE, EVERYTHING, InFolder, needs_program, program, python

FORMATS = (Path(__file__).with_name(f"format_{number}") for number in "123456")
FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4, FORMAT_5, FORMAT_6 = FORMATS


def untimed(path):
    """And without the note on which file counted, which the first releases lack."""
    text = re.sub(r'"note": "by \w+\.py"', '"note": ""', path.read_text("utf-8"))
    return json.loads(re.sub(r'"seconds": [^,]+', '"seconds": 0', text))


class Releases(InFolder):
    def test_format_1_with_every_file_kind_and_key(self):
        out = self.judge("test", "--data", FORMAT_1, "--command", python("print(input())"), code=0)
        self.assertEqual(re.findall(r"(?m)^(\w+) +AC", out), ["a", "big", "live"])

    def test_helpers_are_found_under_their_names_of_format_1(self):
        self.write("data/a.in", "1 2\n11\n1\n")
        self.write("data/mine.py", "from problems.xor_system import check")
        for checker in ("xor_system.py", "mine.py"):
            self.write("data/problem.ini", f"[problem]\nchecker = {checker}\n")
            self.judge("test", "--data", "data", "--command", "echo 1 01 11", code=0)

    def test_what_format_1_passed_over_stops_nothing_and_is_named(self):
        for strays in [
            {"my.out": ""},
            {"input.txt": ""},
            {"a.in.txt": ""},
            {"__b.in": ""},
            {"drafts/2.in": ""},
            {"drafts/2.in": "", "drafts/2.out": "1", "drafts/2.ans": "2"},
            {"__old/2.in": "", "__old/2.out": "2", "__old/problem.ini": "broken"},
            {"config.yml": "theme: dark"},
            {"config.yaml": "type: website\nbase: &anchor 1"},
            {"problem.yaml": "x: 1", "data/notes.txt": ""},
        ]:
            with self.subTest(strays):
                suite = self.suite({"a.in": "", "a.out": "", **strays})
                self.assertEqual([trial.name for trial in suite.cases], ["a"])
                self.assertEqual(suite.cases[0].limits.seconds, 2)
                self.assertIn(next(iter(strays)), " ".join([*suite.skipped, *suite.notes]))

    def test_a_stray_does_not_hide_the_folders_named_by_problem(self):
        files = {"xor_pyramid/a.in": "1\n5\n", "xor_pyramid/a.out": "5\n", "my.out": ""}
        self.assertIn("1 passed", self.judge("test", "--data", self.package(files), code=0))

    def test_format_2_and_its_marks(self):
        self.assertIn("3 passed, 0 failed\n", self.judge("verify", "--data", FORMAT_2, code=0))
        (self.folder / "class").mkdir()
        for solution in FORMAT_2.glob("solutions/*/*.py"):
            shutil.copy(solution, self.folder / "class")
        flags = ("--submissions", "class", "--no-sandbox", "--csv", "m.csv", "--json", "m.json")
        self.judge("grade", "--data", FORMAT_2, *flags, code=0)
        self.assertEqual(
            (self.folder / "m.csv").read_bytes(), (FORMAT_2 / "marks.csv").read_bytes()
        )
        self.assertEqual(untimed(self.folder / "m.json"), untimed(FORMAT_2 / "marks.json"))

    def test_format_3_with_its_roster_and_marks(self):
        """The marks were written by that release."""
        self.assertIn(
            "3 passed, 0 failed\n", self.judge("verify", "--data", FORMAT_3 / "double", code=0)
        )
        flags = ("--submissions", FORMAT_3 / "class", "--roster", FORMAT_3 / "roster.csv")
        outputs = ("--csv", "m.csv", "--json", "m.json")
        self.judge("grade", "--data", FORMAT_3 / "double", *flags, *outputs, "--no-sandbox", code=0)
        self.assertEqual(
            (self.folder / "m.csv").read_bytes(), (FORMAT_3 / "marks.csv").read_bytes()
        )
        self.assertEqual(untimed(self.folder / "m.json"), untimed(FORMAT_3 / "marks.json"))

    @needs_program("pandoc")
    def test_format_3_is_handed_out_with_its_starter_and_subtasks(self):
        self.private_checkout()
        shutil.copytree(FORMAT_3 / "double", self.folder / "testdata/double")
        course = [sys.executable, "scripts/course.py"]
        # The changelog's step, which the refusal gives too.
        said = self.judge("handout", "double", "--output", "a.zip", code=2, judge=course)
        self.assertIn("statement = all", said)
        ini = self.folder / "testdata/double/problem.ini"
        ini.write_text(ini.read_text().replace("[problem]", "[problem]\nstatement = all"))
        self.judge("handout", "double", "--all-cases", "--output", "a.zip", code=0, judge=course)
        with zipfile.ZipFile(self.folder / "a.zip") as handout:
            starter = (FORMAT_3 / "double/starter/main.py").read_bytes()
            self.assertEqual(handout.read("double/double.py"), starter)
            self.assertIn(b"[subtask large]", handout.read("testdata/double/problem.ini"))

    def test_format_4_with_its_corrections_and_gradebook(self):
        """That release wrote the marks and the gradebook, so marking again changes no byte."""
        shutil.copytree(FORMAT_4, self.folder, dirs_exist_ok=True)
        self.judge("verify", "--data", "triple", code=0)
        flags = "--data", "triple", "--submissions", "class", "--corrections", "corrections.csv"
        outputs = "--gradebook", "term.csv", "--csv", "marks.csv", "--files", "files.csv"
        for roster in ("term.csv", "roster.csv"):
            said = self.judge("grade", *flags, "--roster", roster, *outputs, "--no-sandbox", code=0)
            self.assertIn("0 rows need your eye", said)
            for name in outputs[1::2]:
                self.assertEqual((self.folder / name).read_bytes(), (FORMAT_4 / name).read_bytes())

    def test_format_4_has_its_practice_folder_judged(self):
        shutil.copytree(FORMAT_4 / "practice", self.folder / "practice")
        home = patch.object(practice, "HOME", self.folder / "practice")
        with home, patch.object(tryout, "STRESS_SIZES", [9]):
            self.assertIn("solved: ", self.judge("practice", "xor_basis", code=0))
        for path in FORMAT_4.glob("practice/*/*"):
            self.assertEqual(
                (self.folder / path.relative_to(FORMAT_4)).read_bytes(), path.read_bytes()
            )

    @needs_program("pandoc")
    def test_format_5_is_handed_out_with_its_statement_and_its_checker(self):
        self.judge("handout", "--data", FORMAT_5 / "half", "--output=a.zip", code=0, judge=COURSE)
        with zipfile.ZipFile(self.folder / "a.zip") as handout:
            self.assertIn("偶数", handout.read("half/half.zh.html").decode())
            self.assertIn(b"def check", handout.read("testdata/half/checker.py"))

    def test_format_5_keeps_every_note_of_its_gradebook(self):
        """That release wrote it in two runs, and proposed the corrections."""
        shutil.copytree(FORMAT_5, self.folder, dirs_exist_ok=True)
        flags = "--data", "half", "--submissions", "class", "--corrections", "corrections.csv"
        flags += "--roster", "term.csv", "--gradebook", "term.csv", "--no-sandbox"
        self.assertIn("0 rows need your eye", self.judge("grade", *flags, code=0))
        book = (self.folder / "term.csv").read_bytes()
        self.assertEqual(book, (FORMAT_5 / "term.csv").read_bytes())

    @needs_program("pandoc")
    def test_format_6_takes_its_defaults_and_ends_its_statement_at_its_heading(self):
        self.judge("handout", "--data", FORMAT_6 / "next", "--output=a.zip", code=0, judge=COURSE)
        with zipfile.ZipFile(self.folder / "a.zip") as handout:
            page = handout.read("next/next.zh.html").decode()
            self.assertEqual(("后继" in page, "加一" in page), (True, False))
            self.assertIn(b"time_limit = 30", handout.read("testdata/next/problem.ini"))

    def test_format_6_keeps_its_gradebook(self):
        shutil.copytree(FORMAT_6, self.folder, dirs_exist_ok=True)
        flags = "--data", "next", "--submissions", "class", "--corrections", "corrections.csv"
        said = self.judge("grade", *flags, "--gradebook", "term.csv", "--no-sandbox", code=0)
        self.assertIn("0 rows need your eye", said)
        book = (self.folder / "term.csv").read_bytes()
        self.assertEqual(book, (FORMAT_6 / "term.csv").read_bytes())

    def test_a_renamed_copy_of_a_problem_uses_the_helpers_beside_it(self):
        copies = [*FORMAT_5.glob("copies/*"), *FORMAT_6.glob("copies/*")]
        self.assertEqual(len(copies), 10)
        for copy in copies if EVERYTHING else [FORMAT_5 / "copies/bad_juice"]:
            with self.subTest(copy=copy):
                mine = self.package({}) / "mine"
                shutil.copytree(copy, mine)
                self.judge("test", "--data", mine, "--command", program(copy.name), code=0)

    def test_an_edit_to_the_helper_of_a_copy_is_seen_by_its_oracle_and_its_neighbours(self):
        shutil.copytree(FORMAT_6 / "copies/bad_juice", self.folder / "mine")
        helper = self.folder / "mine/interactor.py"
        helper.write_text(helper.read_text() + "\ndef fewest_friends(_): return 9\n")
        self.write("mine/util.py", "import problems.any_name.interactor as hers")
        self.write("mine/other.py", "import util\ndef ask(): return util.hers.fewest_friends(2)")
        oracle, other = (self.folder / "mine" / name for name in ("oracle.py", "other.py"))
        self.assertEqual(len(PythonHelper("oracle", oracle).call("code", 1, 2)), 9)
        self.assertEqual(PythonHelper("oracle", other).call("ask"), 9)
        self.assertIn(b"return 9", packed("kattis validator", oracle))
