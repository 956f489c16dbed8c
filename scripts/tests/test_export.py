"""An export, read back, passes our program and fails a wrong one."""

import subprocess
import sys
import zipfile

from judging.export.statements import Statement
from judging.paths import TESTDATA
from support import EVERYTHING, InFolder, program

PROBLEMS = sorted(
    page.parent.name
    for page in TESTDATA.glob("*/README.md")
    if "### Sample" in page.read_text("utf-8")
)
REFEREED = ("bad_juice", "hero_guess", "xor_system")


class Export(InFolder):
    def export(self, name, form, code=0):
        return self.judge("export", name, "--format", form, "--output", f"{form}.zip", code=code)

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

    def test_latex(self):
        statement = Statement(
            "A & B", "Up to 10^9, 5%.\n\n### Input\n\n`PUZZLE #k`\n\n### Sample\n\nx"
        )
        wanted = "\\problemname{A \\& B}\n\nUp to $10^{9}$, 5\\%.\n\n"
        wanted += "\\section*{Input}\n\n\\texttt{PUZZLE \\#k}\n"
        self.assertEqual(statement.tex(), wanted)


class HydroAndFlat(Export):
    def test_round_trips(self):
        self.round_trips("hydro")
        self.round_trips("flat")

    def test_a_refusal_writes_nothing(self):
        self.assertIn("no statement", self.export("draw", "hydro", code=2))
        self.assertIn("the checker", self.export("xor_system", "flat", code=2))
        self.assertEqual(list(self.folder.iterdir()), [])
