"""An export, read back, passes our program and fails a wrong one."""

import subprocess
import sys
import zipfile

from judging.judge.scores import score_of
from judging.judge.suites import make_suite
from judging.load.problems import Request, load
from judging.paths import TESTDATA
from judging.verdicts import Result
from support import EVERYTHING, InFolder, needs_program, program, slow

PROBLEMS = sorted(
    page.parent.name for page in TESTDATA.glob("*/README.md") if (page.parent / "starter").is_dir()
)
HEAD = "[problem]\nstatement = before Hints | 提示\n"
REFEREED = ("bad_juice", "decipher", "hero_guess", "quiet_pattern", "secure_password", "xor_system")


class Export(InFolder):
    def export(self, name, form, code=0):
        return self.judge("export", name, "--format", form, "--output", f"{form}.zip", code=code)

    def test_magic_trick_ignores_letter_case_here_and_in_its_packages(self):
        code = (TESTDATA / "magic_trick/solutions/accepted/sets.py").read_text()
        self.write("capitals.py", code.replace("Bad magician", "Bad Magician"))
        self.judge("test", "magic_trick", "--solution", "capitals.py", code=0)
        for form in ("icpc", "hydro") if EVERYTHING else ():
            self.export("magic_trick", form)
            self.judge("test", "--data", f"{form}.zip", "--solution", "capitals.py", code=0)

    @slow
    def test_every_problem_fits_the_hundred_cases_of_an_export(self):
        for problem in load(Request(PROBLEMS), self.folder):
            self.assertLessEqual(len(make_suite(problem, self.folder).cases), 100, problem.name)

    def round_trips(self, form):
        quick = ("lights_out", "hero_guess", "bad_juice")
        for name in PROBLEMS if EVERYTHING else quick:
            with self.subTest(name):
                if form == "flat" and name in REFEREED:
                    self.assertIn("cannot express", self.export(name, form, code=2))
                    continue
                self.export(name, form)
                flags = ("test", "--data", f"{form}.zip", "--time-limit", "60")
                flags += () if EVERYTHING else ("--case", "00[12]_*", "--case", "[12]")
                self.judge(*flags, "--command", program(name), code=0)
                self.assertRegex(
                    self.judge(*flags, "--command", "echo 7777", code=1), "(?m) WA (?s:.*)^0 passed"
                )


class Icpc(Export):
    def test_round_trips(self):
        self.round_trips("icpc")

    def test_the_same_zip_twice_with_everything_in_it_and_a_validator_that_runs_alone(self):
        self.export("fliptile", "icpc")
        first = (self.folder / "icpc.zip").read_bytes()
        self.export("fliptile", "icpc")
        self.assertEqual((self.folder / "icpc.zip").read_bytes(), first)
        with zipfile.ZipFile(self.folder / "icpc.zip") as package:
            names = " ".join(package.namelist())
            validator = package.extract("input_validators/validate.py", self.folder)
        for part in (
            "problem.zh.tex",
            "accepted/fliptile.rs",
            "wrong_answer/first_found.rs",
            "_largest.ans",
        ):
            self.assertIn(part, names)
        self.assertNotIn("form_", names)
        for given, code in ((b"1 1\n1\n", 42), (b"1 1\n1 \n", 43), (b"\xff", 43)):
            run = subprocess.run(
                [sys.executable, "-I", validator], input=given, capture_output=True
            )
            self.assertEqual(run.returncode, code)

    def test_an_interactive_sample_has_its_dialogue(self):
        self.export("bad_juice", "icpc")
        with zipfile.ZipFile(self.folder / "icpc.zip") as package:
            dialogue = package.read("data/sample/001_sample.interaction")
        self.assertEqual(dialogue, b"<6\n>3\n>3 2 4 6\n>2 3 4\n>2 5 6\n<001\n>5\n")


class OwnProblem(InFolder):
    """A problem of the test's own, exported by a judge of its own."""

    def setUp(self):
        super().setUp()
        self.private = self.private_checkout()
        self.judge("new", "sums", code=0, judge=self.private)
        self.make_it_our_own()

    def make_it_our_own(self):
        self.state("Add.")
        self.write("testdata/sums/sample.in", "2\n2 4\n")
        with (self.folder / "testdata/sums/oracle.py").open("a") as oracle:
            oracle.write("# ours\n")

    def export(self, form, code=0, env=None):
        flags = ("--format", form, "--output", "p.zip")
        return self.judge("export", "sums", *flags, code=code, judge=self.private, env=env)

    def packed(self):
        with zipfile.ZipFile(self.folder / "p.zip") as package:
            return {name: package.read(name) for name in package.namelist()}

    def read_back(self):
        (problem,) = load(Request(data=self.folder / "p.zip"), self.folder)
        return make_suite(problem, self.folder)

    def state(self, text):
        self.write(
            "testdata/sums/README.md",
            f"# A & B\n\n## Statement\n\n{text}\n\n### Sample\n\nx\n## Hints",
        )


@slow
class RulesKept(OwnProblem):
    def test_limits(self):
        for stated, wanted in ((300, [300, 300, 300]), (1024, [1024, 512, 1024])):
            ini = f"{HEAD}oracle = oracle.py\ntime_limit = 1.5\nmemory_limit = {stated}\n"
            self.write("testdata/sums/problem.ini", ini)
            for form, megabytes in zip(("icpc", "hydro", "flat"), wanted):
                self.assertEqual("lowered to 512" in self.export(form), megabytes != stated)
                limits = self.read_back().cases[0].limits
                self.assertEqual((limits.seconds, limits.memory_mb), (1.5, megabytes), form)

    def test_subtasks_give_every_outcome_the_same_score(self):
        for number in (1, 2, 3):
            self.write(f"testdata/sums/c{number}.in", f"1\n{number}\n")
            self.write(f"testdata/sums/c{number}.out", f"{number}\n")
        subtasks = (
            "[subtask a]\ncases = c1 c2\npoints = 3\n[subtask b]\ncases = c2 c3\npoints = 7\n"
        )
        self.write("testdata/sums/problem.ini", f"{HEAD}oracle = oracle.py\n{subtasks}")
        self.assertIn("subtasks are dropped", self.export("icpc"))
        for form in ("hydro", "flat"):
            self.assertIn("out of 100: 30, 70", self.export(form))
            suite = self.read_back()
            for wrong, score in {"1": 70, "2": 0, "3": 30, "6": 100}.items():
                results = [
                    Result("WA" if t.answer.read_text() == f"{wrong}\n" else "AC")
                    for t in suite.cases
                ]
                names = [trial.name for trial in suite.cases]
                self.assertEqual(score_of(suite.subtasks, names, results).percent, score, form)
        self.export("hydro")
        self.assertIn(b"score: 0\n    type: sum", self.packed()["sums/testdata/config.yaml"])

    def test_hydro_is_told_that_a_checker_is_in_python_3(self):
        self.write("testdata/sums/problem.ini", f"{HEAD}checker = c.py\n")
        self.write("testdata/sums/c.py", "def check(given, output, answer): int(output)")
        self.export("hydro")
        self.assertIn(b"checker: checker.py.py3\n", self.packed()["sums/testdata/config.yaml"])
        self.assertIn("sums/testdata/checker.py.py3", self.packed())


class Templates(OwnProblem):
    def make_it_our_own(self):
        pass

    def test_no_text_of_theirs_is_packed(self):
        self.assertIn("no statement of its own", self.export("hydro", code=2))
        self.write("testdata/sums/README.zh.md", "# 两倍\n## 题目\n乘以二。\n## 提示\n")
        self.assertIn("the page has 题目, 提示", self.export("hydro", code=2))
        ini = self.folder / "testdata/sums/problem.ini"
        ini.write_text(ini.read_text().replace("before Hints", "before Hints | 提示"), "utf-8")
        self.assertIn("sample.in is still the template's", self.export("hydro", code=2))
        self.write("testdata/sums/sample.in", "3\n")
        self.assertRegex(self.export("hydro"), "(?s)README.md is left out.*it has no solution")
        self.assertNotRegex(b"".join(self.packed().values()), b"Sums|Add up|fn main")
        self.assertIn("no input validator", self.export("icpc"))
        self.write("testdata/sums/problem.ini", f"{HEAD}oracle = std.py\n")
        self.write("testdata/sums/std.py", "print(2 * int(input()))")
        self.export("hydro")
        self.assertEqual([name for name in self.packed() if "/std/" in name], ["sums/std/std.py"])

    def test_a_new_problem_forgives_trailing_blanks(self):
        self.write("a.py", "print('6 ')")
        self.judge("test", "sums", "--solution", "a.py", code=0, judge=self.private)


class Statements(OwnProblem):
    ESCAPE = "```text\n\\end{verbatim}\\input{other}\n## no heading\n```"

    @needs_program("pandoc")
    def test_formulas_tables_figures_and_code(self):
        table = "| n | points |\n|---|---|\n| 5% | a<b> |"
        self.state(f"$n \\le 10^5$ × 2\n\n{table}\n\n![A board](figures/图.png)\n\n{self.ESCAPE}")
        self.write("testdata/sums/figures/图.png", b"picture")
        self.export("icpc")
        files = self.packed()
        tex, page = (
            files["problem_statement/problem.en.tex"].decode(),
            files["problem.html"].decode(),
        )
        for part in (
            r"{A \& B}",
            r"\(n \le 10^5\) \ensuremath{\times}",
            r"5\% & a\textless",
            "{figure1.png}",
            "heading",
        ):
            self.assertIn(part, tex)
        self.assertNotRegex(tex, r"\\input|\\end\{verbatim|Sample")
        for part in ("<h1>A &amp; B", "<msup>", "<td>a&lt;b&gt;", "base64,cGljdHVyZQ=="):
            self.assertIn(part, page)
        self.assertEqual(files["problem_statement/figure1.png"], b"picture")
        self.export("hydro")
        self.assertIn(b"![A board](file://figure1.png)", self.packed()["sums/problem_en.md"])
        self.assertEqual(self.packed()["sums/additional_file/figure1.png"], b"picture")

    @needs_program("pandoc")
    def test_what_would_not_show_is_refused(self):
        for text, named in {
            r"$\input{other}$": "input{other}",
            "![](gone.png)": "gone.png",
        }.items():
            self.state(text)
            self.assertIn(named, self.export("icpc", code=2))

    def test_without_pandoc_it_is_plain_text(self):
        self.state(self.ESCAPE)
        self.assertIn("install pandoc", self.export("icpc", env={"PATH": ""}))
        files = self.packed()
        self.assertIn(self.ESCAPE.encode(), files["problem.txt"])
        self.assertNotIn(b"\\input", files["problem_statement/problem.en.tex"])


@slow
class HydroAndFlat(Export):
    def test_round_trips(self):
        self.round_trips("hydro")
        self.round_trips("flat")

    def test_a_refusal_writes_nothing(self):
        self.assertIn("statement ends", self.export("hero_game", "hydro", code=2))
        self.assertIn("the checker", self.export("xor_system", "flat", code=2))
        self.assertEqual(list(self.folder.iterdir()), [])
