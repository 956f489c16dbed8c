"""stress, check, new and bench."""

import re
import shlex
from concurrent.futures import ThreadPoolExecutor

from judging.check_command import outside_needs
from judging.paths import TESTDATA, problem_names
from judging.problem import read_problem
from support import InFolder, with_mistake


class Stress(InFolder):
    def test_every_program_agrees_with_its_oracle(self):
        def stress(name):
            return self.judge("stress", name, "--seed", "1", "--runs", "15", code=0)

        names = [name for name in problem_names() if read_problem(TESTDATA / name).oracle]
        with ThreadPoolExecutor(2) as pool:
            for out in pool.map(stress, names):
                self.assertIn("15 passed, 0 failed", out)

    def test_tie_break_mistakes_shrink_to_a_dozen_cells(self):
        for wrong in ("presses[0]", "(press_count(presses), presses[0].reverse_bits())"):
            self.write(
                "my.rs", with_mistake("fliptile", "(press_count(presses), presses[0])", wrong)
            )
            for seed, runs in ((1, 200), (2, 200), (3, 40)):
                flags = ("--solution", "my.rs", "--seed", seed, "--runs", runs)
                out = self.judge("stress", "fliptile", *flags, code=1)
                self.assertRegex(out, rf"(?s) WA .*\nseed: {seed}\n")
                saved = self.folder / re.search(r"(?m)^saved: (.*\.in)$", out)[1]
                rows, cols = map(int, saved.read_text().split()[:2])
                self.assertLessEqual(rows * cols, 12)
                self.assertEqual(len(saved.with_suffix(".out").read_text().split()), rows * cols)

    def test_a_late_failure_shrinks_and_the_printed_command_repeats_it(self):
        out = self.judge("stress", "xor_pyramid", "--command", "echo 0", "--runs", "3", code=1)
        again = self.judge(*shlex.split(out.partition("repeat: ")[2].splitlines()[0])[1:], code=1)
        self.assertEqual(out.partition("input:")[2], again.partition("input:")[2])
        self.assertRegex(out, r"input:\n    1\n    \d\n")


class Check(InFolder):
    def test_each_edition_is_reported(self):
        self.write("my.rs", "fn main() { let _: u8 = 1u32.try_into().unwrap(); }")
        out = self.judge("check", "my.rs", code=1)
        self.assertRegex(out, r"(?s)2015: FAIL.*2018: FAIL.*2021: ok.*oldest at hand: ok")

    def test_a_file_that_leans_on_its_folder_or_is_too_large(self):
        self.write("helper.rs", "")
        self.write("my.rs", "mod helper; fn main() {}\n" + "// padding\n" * 6000)
        out = self.judge("check", "my.rs", code=1)
        self.assertRegex(out, r"(?s)2021: FAIL.*needs the module helper.*over 64 KB")

    def test_outside_needs(self):
        for code, needs in {
            "use proconio::input; extern crate rand;": ["the crate proconio", "the crate rand"],
            'const S: &str = include_str!("x");': ["a file, by include_str!"],
            '// use rand::Rng;\nconst S: &str = "mod x;"; /* mod y; */': [],
            "use std::io; use io::Read; mod m {} use m::*; use Enum::*;": [],
        }.items():
            self.assertEqual(outside_needs(code.encode()), needs)


class OwnProblem(InFolder):
    def setUp(self):
        super().setUp()
        self.private = self.private_checkout()
        self.run_judge("new", "sums", code=0)
        self.source = self.folder / "src/bin/sums.rs"

    def run_judge(self, *args, code):
        return self.judge(*args, code=code, judge=self.private)

    def test_new_overwrites_nothing(self):
        self.source.write_text("mine")
        self.write("testdata/taken/a.in", "mine")
        for name in ("sums", "taken", "../up", "build", ""):
            self.run_judge("new", name, code=2)
        self.assertEqual([path.read_text() for path in self.source.parent.iterdir()], ["mine"])

    def test_a_starter_passes_and_a_changed_reader_is_noticed_and_fixed(self):
        starter = self.source.read_text()
        self.source.write_text(starter.replace("64 << 20", "65 << 20"))
        self.assertIn("differs from the template", self.run_judge("check", code=1))
        self.run_judge("check", "--fix", code=0)
        self.assertEqual(self.source.read_text(), starter)

    def test_a_starter_can_be_tested_stressed_and_measured(self):
        self.run_judge("test", code=0)
        self.run_judge("stress", "sums", "--runs", "5", code=0)
        self.write("testdata/sums/problem.ini", "[problem]\noracle = oracle.py\n")
        self.assertIn("nothing to measure", self.run_judge("bench", code=2))
        with (self.folder / "testdata/sums/problem.ini").open("a") as ini:
            ini.write("[bench big]\ninput = generate 100\nbaseline = copy\n")
        self.assertRegex(self.run_judge("bench", code=0), r"MB  dd bs=64k\n  by CPU .* times")
        out = self.run_judge("bench", "sums", "--vs", "echo 1", code=0)
        self.assertIn("not the answer", out)
        self.run_judge("bench", "sums", "--vs", "false", code=1)

        self.source.write_text('fn main() { println!("6"); eprintln!("noise") }')
        self.assertIn("stderr differs", self.run_judge("test", code=1))
        self.assertIn("WA", self.run_judge("bench", code=1))
        self.source.write_text("broken")
        self.assertIn("CE", self.run_judge("test", code=1))
