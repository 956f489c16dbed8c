"""A handout works by itself, and gives nothing away."""

import re
import shutil
import sys
import zipfile

from judging.limits import Limits
from judging.load.ini import read_folder
from judging.load.problem import Comparison
from judging.paths import TESTDATA
from support import COURSE, JUDGE, InFolder, needs, needs_program, slow

UNPACKED = [sys.executable, "week 1/judge.py"]
PROBLEMS = sorted(path.parent.name for path in TESTDATA.glob("*/starter"))
REFEREED = "xor_system", "bad_juice", "decipher", "hero_guess"


def accepted(problem, name):
    return (TESTDATA / problem / "solutions/accepted" / name).read_text("utf-8")


@needs_program("pandoc")
class Unpacking(InFolder):
    def hand_out(self, *args, course=COURSE):
        self.judge("handout", *args, "--output", "week1.zip", code=0, judge=course)
        with zipfile.ZipFile(self.folder / "week1.zip") as packed:
            packed.extractall(self.folder / "week 1")
            return {name: packed.read(name).decode() for name in packed.namelist()}

    def run_unpacked(self, *args, code):
        return self.judge(*args, code=code, judge=UNPACKED, env={"PYTHONPATH": ""})

    def verdicts(self, problem, solution, code):
        said = self.run_unpacked("test", problem, "--solution", solution, code=code)
        return dict(line.split()[:2] for line in said.splitlines() if line.endswith(" MB"))


class Handout(Unpacking):
    def test_it_judges_alone_by_comparison_checker_and_interactor(self):
        self.hand_out("fliptile", "xor_system", "bad_juice")
        self.write("week 1/random.py", "raise SystemExit('a file of the student')")
        wrong = self.write("wrong.py", "print(0)")
        for problem, name in [
            ("fliptile", "bitmasks.py"),
            ("xor_system", "integers.py"),
            ("bad_juice", "binary.py"),
        ]:
            right = self.write("right.py", accepted(problem, name))
            self.assertEqual(self.verdicts(problem, right, 0), {"sample": "AC"})
            self.assertEqual(self.verdicts(problem, wrong, 1), {"sample": "WA"})

    def test_practice_judges_what_the_student_wrote_in_and_names_it(self):
        self.hand_out("xor_basis", "fliptile")
        self.assertRegex(
            self.run_unpacked("practice", code=0), "^xor_basis +not st.*\nfliptile +not"
        )
        self.write("week 1/fliptile/fliptile.py", accepted("fliptile", "bitmasks.py"))
        said = self.run_unpacked("practice", code=0)
        self.assertRegex(
            said, r"fliptile +passing +week 1/fliptile/fliptile.py passes the sample\n"
        )
        self.assertNotIn("solved", said)
        self.assertIn("xor_basis.zh.html", self.run_unpacked("practice", "xor_basis", code=1))

    @slow
    def test_practice_takes_the_best_file_whatever_its_name(self):
        self.hand_out("fliptile")
        self.write("week 1/fliptile/solution.py", accepted("fliptile", "bitmasks.py"))
        self.write("week 1/fliptile/fliptile.py", "print(")
        self.assertIn("1 of 1 passing", self.run_unpacked("practice", code=0))
        self.write("week 1/fliptile/fliptile.cpp", "int main() {} // a comment")
        env = {"PYTHONPATH": "", "CXX": "no-such"}
        said = self.judge("practice", "fliptile", code=0, judge=UNPACKED, env=env)
        self.assertRegex(said, r"passes the sample\n.*cpp is not judged.*\n.*does not compile")

    @slow
    def test_a_sloppy_case_of_ones_own_is_judged_and_a_bad_one_is_no_verdict(self):
        self.hand_out("bad_juice")
        self.write("week 1/bad_juice/bad_juice.py", accepted("bad_juice", "binary.py"))
        self.write("week 1/testdata/bad_juice/notepad.in", "\ufeff4 \r\n01")
        self.assertIn("passes the 2 cases that are here", self.run_unpacked("practice", code=0))
        self.write("week 1/testdata/bad_juice/mine.in", "8\n")
        self.assertIn("a case of your own", self.run_unpacked("practice", "bad_juice", code=2))

    @slow
    def test_a_students_other_commands_work_and_a_teachers_are_refused(self):
        self.hand_out("fliptile")
        self.run_unpacked("new", "a", "--bare", code=0)
        self.run_unpacked("new", "b", code=0)
        self.run_unpacked("test", "a", "b", code=0)
        self.run_unpacked("check", "week 1/src/bin/b.rs", code=0)
        self.write("one.py", "print(1)")
        self.run_unpacked(
            *[
                "stress",
                "--solution",
                "one.py",
                "--brute",
                "one.py",
                "--generator",
                "one.py",
                "--runs",
                "1",
            ],
            code=0,
        )
        self.write("a.c", "#include <conio.h>\nint main() { getch(); }")
        self.assertIn(
            "leniently",
            self.run_unpacked(
                *["test", "fliptile", "--solution", "a.c", "--lenient", "--debug"], code=1
            ),
        )
        self.assertIn(
            "no part of a handout", self.run_unpacked("grade", "--submissions", "a", code=2)
        )

    def test_it_keeps_the_limits_and_the_comparison(self):
        self.hand_out("fliptile")
        folder = self.folder / "week 1/testdata/fliptile"
        handed_out = read_folder(folder, [], folder).rules
        self.assertEqual(
            (handed_out.limits, handed_out.comparison), (Limits(2, 128), Comparison("lines"))
        )

    def test_it_holds_no_lesson_solver_or_hidden_case(self):
        files = self.hand_out("fliptile", "lights_out_fewest", *REFEREED)
        cases = {name.rpartition("/")[2] for name in files if name.endswith((".in", ".out"))}
        self.assertEqual(cases, {"sample.in", "sample.out"})
        text = "".join(text for name, text in files.items() if not name.startswith("scripts/"))
        for secret in (
            "def solve",
            "class Span",
            "def code",
            "splitmix",
            "labels sort",
            "plain way",
            "朴素做法",
        ):
            self.assertNotIn(secret, text)
        self.assertFalse([name for name in files if "solutions/" in name or "gf2" in name])
        self.assertRegex(files["fliptile/fliptile.html"], '(?s)viewport.*index.html">.*IMPOSSIBLE')
        self.assertRegex(files["fliptile/fliptile.zh.html"], r"(?s)<title>[^<]*[一-龥].*字典序")
        self.assertFalse([name for name in files if re.search("marking|export|courseware", name)])
        self.assertIn("Time limit: 2 s. Memory limit: 128 MB.", files["fliptile/fliptile.html"])
        self.assertEqual(files, self.hand_out("fliptile", "lights_out_fewest", *REFEREED))

    @slow
    def test_all_cases_brings_the_generated_and_live_ones_and_the_subtasks(self):
        self.private_checkout()
        self.write("testdata/echo/README.md", "# Echo\n## Statement\nSay it.\n## Hints\n")
        self.write("testdata/echo/sample.in", "a")
        self.write(
            "testdata/echo/problem.ini",
            "[problem]\nstatement = before Hints\n"
            "time_limit = 30\noracle = o.py\ninteractor = i.py\nhandout = i.py\n"
            "[generated]\nbig = word\n"
            "[subtask easy]\ncases = sample big\npoints = 1\n"
            "[subtask hard]\ncases = live\npoints = 3",
        )
        self.write(
            "testdata/echo/o.py",
            "def word(rng): return 'a'\ndef solve(given): return given\n"
            "def live_cases(): return {'live': solve('b')}\n",
        )
        self.write(
            "testdata/echo/i.py",
            "from judging.verdicts import WrongAnswer\n"
            "def interact(given, solution):\n"
            "    if solution.receive() != given: raise WrongAnswer('no')\n",
        )
        course, solution = [sys.executable, "scripts/course.py"], self.write("a.py", "print('a')")
        self.assertNotIn(
            "subtask", self.hand_out("echo", course=course)["testdata/echo/problem.ini"]
        )
        self.assertEqual(self.verdicts("echo", solution, 0), {"sample": "AC"})
        self.assertIn("echo/echo.cpp", self.hand_out("echo", "--all-cases", course=course))
        found = self.verdicts("echo", solution, 1)
        self.assertEqual(found, {"big": "AC", "sample": "AC", "live": "WA"})
        self.assertIn(
            "score: 25", self.judge("test", "echo", "--solution", solution, code=1, judge=UNPACKED)
        )

    def test_it_does_not_replace_the_homework(self):
        self.write("week1.zip", "the homework")
        self.hand_out("fliptile")
        self.assertEqual((self.folder / "week1.kept1.zip").read_text(), "the homework")

    def test_what_is_no_problem_to_hand_in_is_refused(self):
        for name, said in (
            ("hero_game", "where the statement ends"),
            ("fliptlie", "no problem named"),
        ):
            refusal = self.judge("handout", name, "--output", "a.zip", code=2, judge=COURSE)
            self.assertIn(said, refusal)
        self.assertFalse((self.folder / "a.zip").exists())

    def test_a_handout_that_comes_back_whole_is_marked_by_what_the_student_wrote(self):
        self.hand_out("fliptile", "quiet_pattern")
        self.write("week 1/fliptile/fliptile.py", "input(); print('IMPOSSIBLE')")
        shutil.make_archive(self.folder / "class/张三", "zip", self.folder / "week 1")
        shutil.copytree(self.folder / "week 1/fliptile", self.folder / "class/李四")
        flags = "--submissions", "class", "--no-sandbox", "--time-limit", 30
        said = self.judge("grade", "fliptile", *flags, code=0)
        self.assertRegex(said, r"(?s)张三 +20.83 +WA.*李四 +20.83 +WA")
        self.assertIn("0 rows need your eye", said)
        shutil.copytree(self.folder / "week 1/quiet_pattern", self.folder / "idle/王五")
        said = self.judge("grade", "quiet_pattern", *flags[2:], "--submissions", "idle", code=0)
        self.assertIn("nothing is written in the starters", said)
        alone = "--submissions", "class/张三.zip", "--roster", self.write("class.csv", "姓名\n张三")
        said = self.judge("grade", "quiet_pattern", "fliptile", *flags[2:], *alone, code=0)
        self.assertRegex(said, r"note\n张三 +10.41 +0 +20.83 .*\n0 rows")

    @slow
    def test_a_program_that_is_passed_over_is_flagged_if_its_student_lacks_a_problem(self):
        self.hand_out("magic_trick", "five_by_five")
        self.write("week 1/magic_trick/magic_trick.py", "print(99)")
        places = {
            "ann": "scripts/template/starter/main.py",
            "bo": "five_by_five/Debug/a.py",
            "cy": "",
        }
        for student, place in places.items():
            shutil.copytree(self.folder / "week 1", self.folder / "class" / student)
            self.write(f"class/{student}/{place or 'report.docx'}", "print(2)")
        flags = "--submissions", "class", "--no-sandbox", "--time-limit", 30
        said = self.judge("grade", "magic_trick", "five_by_five", *flags, code=0)
        self.assertIn("2 rows need your eye: ann, bo\n", said)

    @slow
    def test_a_solution_saved_beside_the_judge_or_the_cases_counts(self):
        self.hand_out("fliptile")
        places = {"top": ".", "beside": "scripts", "data": "testdata/fliptile"}
        for student, place in places.items():
            shutil.copytree(self.folder / "week 1", self.folder / "class" / student)
            self.write(f"class/{student}/{place}/mine.py", "input(); print('IMPOSSIBLE')")
        flags = "--submissions", "class", "--no-sandbox", "--time-limit", 30
        said = self.judge("grade", "fliptile", *flags, code=0)
        self.assertRegex(said, r"(?s)beside +20.83 +WA.*data +20.83 +WA.*top +20.83 +WA.*\n0 rows")


@slow
@needs("cpp")
class Starters(Unpacking):
    # How each solution ends, and an end that sees that it has read the input and no more.
    PROBES = {
        "cpp": (r"}\n\Z", "string rest; if (!cin || cin >> rest) return 3;\n}"),
        "rs": (r"(?m)^    Ok\(\(\)\)$", "assert!(!input.has_more()?); Ok(())"),
        "py": (r"\Z", "assert next(words, None) is None\n"),
    }

    def test_each_reads_its_sample_to_the_end(self):
        files = self.hand_out(*PROBLEMS)
        for problem in PROBLEMS:
            given = files[f"testdata/{problem}/sample.in"]
            if problem in (
                "decipher",
                "secure_password",
            ):  # whose starter asks nothing, and so gets no reply
                given = given.splitlines()[0]
            data = self.package({"1.in": given, "1.out": "?"})
            for suffix, (end, probe) in self.PROBES.items():
                with self.subTest(problem, language=suffix):
                    code, count = re.subn(end, probe, files[f"{problem}/{problem}.{suffix}"])
                    self.assertEqual(count, 1)
                    probed = self.write(f"probe.{suffix}", code)
                    said = self.judge("test", "--data", data, "--solution", probed, code=1)
                    self.assertRegex(said, r"(?m)^1 +WA")

    def test_every_statement_has_them(self):
        pages = TESTDATA.glob("*/README.zh.md")
        with_sample = [page.parent.name for page in pages if "## 题目" in page.read_text("utf-8")]
        self.assertEqual(sorted(with_sample), PROBLEMS)


class WhatIsPublic(Unpacking):
    CHECK = "from judging.verdicts import WrongAnswer\ndef check(given, output, answer):\n"
    CHECK += "    if output != answer: raise WrongAnswer('no')\n"

    def problem(self, keys="", statement="statement = all", **files):
        ini = f"[problem]\ntime_limit = 30\noracle = std.py\n{statement}\n{keys}"
        std = "SECRET = 2\nif __name__ == '__main__': print(SECRET * int(input()))"
        given = {"problem.ini": ini, "std.py": std, "sample.in": "1\n", "README.md": "Double it."}
        return "--data", self.package(given | {k.replace("_", "."): v for k, v in files.items()})

    def refusal(self, data):
        said = self.judge("handout", *data, "--output", "a.zip", code=2, judge=COURSE)
        self.assertFalse((self.folder / "a.zip").exists())
        return said

    def test_a_checker_goes_out_only_if_it_and_all_that_it_uses_are_declared(self):
        files = {"c_py": f"import util\n{self.CHECK}", "util_py": "ONE = 1"}
        for declared in ("", "handout = c.py"):
            said = self.refusal(self.problem(f"checker = c.py\n{declared}", **files))
            self.assertIn("write `handout = c.py util.py`", said)
        out = self.hand_out(*self.problem("checker = c.py\nhandout = c.py util.py", **files))
        self.assertEqual([text for name, text in out.items() if "util.py" in name], ["ONE = 1"])

    def test_the_oracle_never_goes_out(self):
        for code in ("import std", "from problems.fliptile import solve"):
            data = self.problem("checker = c.py\nhandout = c.py", c_py=f"{code}\n{self.CHECK}")
            self.assertIn("give the solution away", self.refusal(data))
        data = self.problem("checker = c.c\nhandout = c.c", c_c='#include "std.c"', std_c="")
        self.assertIn("handout = c.c std.c", self.refusal(data))
        self.assertIn("never goes out", self.refusal(self.problem("handout = std.py")))

    def test_only_problem_ini_says_where_a_statement_ends(self):
        for rest in ("**题解** SECRET", "## 题解\nSECRET\n## 提示\n", "## Hints\nSECRET"):
            for statement in ("", "statement = before Solution"):
                data = self.problem(statement=statement, README_md=f"# Double\nBOUNDS\n\n{rest}")
                self.assertIn("statement = before HEADING", self.refusal(data))
                self.judge("export", *data, "--format", "flat", "--output", "a.zip", code=2)
        page = "# Double\n## Task\n<!-- SECRET\n## 题解\n-->\n## 提示\nBOUNDS\n\n"
        for heading in ("### 题解", "##题解", "题解\n---", "## 题解"):
            rest = f"{heading}\nSECRET\n## More\nSECRET"
            data = self.problem(
                statement="statement = before Solution | 题解", README_md=page + rest
            )
            text = "".join(self.hand_out(*data).values())
            self.assertEqual(("BOUNDS" in text, "SECRET" in text), (True, False))
        said = self.judge("handout", *data, "--output", "a.zip", code=0, judge=COURSE)
        self.assertRegex(said, "left out of .*README.md: 题解, More")

    def test_all_of_a_statement_ends_at_the_hints(self):
        for heading in ("Hints", "提示"):
            page = f"# Double\nTASK\n## Input\nBOUNDS\n## {heading}\nLESSON\n## More\nLESSON"
            data = self.problem(statement="statement = all", README_md=page)
            for command, script in [(["handout"], COURSE), (["export", "--format=hydro"], JUDGE)]:
                said = self.judge(*command, *data, "--output", "a.zip", code=0, judge=script)
                self.assertRegex(said, f"left out of .*README.md: {heading}, More")
                with zipfile.ZipFile(self.folder / "a.zip") as packed:
                    text = b"".join(map(packed.read, packed.namelist()))
                self.assertEqual((b"BOUNDS" in text, b"LESSON" in text), (True, False))

    def test_a_problem_keeps_its_name_beside_a_copy_of_ours(self):
        hers = self.problem()[1].rename(self.write("mine/notes.txt", "").with_name("double"))
        shutil.copytree(TESTDATA / "xor_kth", hers.with_name("xor_kth"))
        names = "\n".join(self.hand_out("--data", "mine"))
        self.assertEqual(("/double/" in names, "/xor_kth/" in names), (True, True))
        self.assertNotIn("mine", names)

    def test_our_problems_name_goes_over_outside_cases_and_over_nothing_else(self):
        own, grade = self.problem(), ("grade", "fliptile", "--submissions", "hw", "--no-sandbox")
        self.write("hw/ann.py", "print(1)")
        self.assertIn("is not our fliptile", self.refusal(("fliptile", *own)))
        self.assertIn("is not our fliptile", self.judge(*grade, *own, code=2))
        cases = {"sample.in": "1 1\n1\n", "sample.out": "1\n", "README.md": "Mine.\n## Hints\n"}
        self.refusal(("fliptile", "--data", self.package(cases)))
        for more in ({}, {"problem.ini": "[problem]\ntime_limit = 30", "README.md": None}):
            files = {name: text for name, text in (cases | more).items() if text}
            self.assertRegex(self.judge(*grade, "--data", self.package(files), code=0), "ann +100")
