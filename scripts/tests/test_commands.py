"""stress, check, new and bench."""

import re
import shlex
import shutil
import subprocess
from random import Random

from judging.build.programs import build
from judging.judge.helpers import PythonHelper
from judging.judge.stress import own_stress, size_of_run
from judging.load.problems import Request, load
from judging.paths import TESTDATA
from support import InFolder, rules_of, shipped_problems, slow


class Stress(InFolder):
    def test_the_three_first_programs_agree_with_their_oracles(self):
        for name in ("lights_out", "sign_triangle", "hero_guess"):
            out = self.judge("stress", name, "--seed", "1", "--runs", "5", code=0)
            self.assertIn("5 passed, 0 failed", out)

    @slow
    def test_every_wrong_answer_is_caught_within_the_default_runs(self):
        for source in TESTDATA.glob("*/solutions/wrong_answer/*.rs"):
            name = source.parents[2].name
            (problem,) = load(Request([name]), self.folder)
            stress = own_stress(build(source), problem.rules, seed=1)
            inputs = (stress.generate(size_of_run(run, 200), str(run)) for run in range(200))
            with self.subTest(name, solution=source.name):
                self.assertTrue(any(map(stress.attempt, inputs)))

    @slow
    def test_every_program_agrees_with_its_oracle(self):
        for name in shipped_problems():
            if rules_of(name).oracle:
                out = self.judge("stress", name, "--seed", "1", "--runs", "15", code=0)
                self.assertIn("15 passed, 0 failed", out)

    def test_the_overflow_that_cardiology_warns_of_is_reached(self):
        oracle = PythonHelper("oracle", rules_of("cardiology").oracle)
        inputs = (oracle.call("generate", Random(run), size_of_run(run, 200)) for run in range(200))
        sizes = [tuple(map(int, given.split())) for given in inputs]
        self.assertGreater(sum(rows * cols // 2 > 2**32 for rows, cols in sizes), 3)

    def test_tie_break_mistakes_shrink_to_a_dozen_cells(self):
        for wrong in ("first_found.rs", "low_bit_first.rs"):
            source = TESTDATA / "fliptile/solutions/wrong_answer" / wrong
            for seed, runs in ((1, 200), (3, 40)):
                flags = ("--solution", source, "--seed", seed, "--runs", runs)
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

    @slow
    def test_a_brute_force_and_a_generator_need_no_problem(self):
        self.write(
            "gen.rs",
            "fn main() { let arg = |i| std::env::args().nth(i).unwrap().parse::<u64>().unwrap();"
            ' println!("{}", arg(1) % 9 * arg(2)) }',
        )
        self.write("slow.py", "print(int(input()) + 1)")
        helpers = ("--brute", "slow.py", "--generator", "gen.rs", "--runs", "4", "--seed", "1")
        self.judge("stress", "--command", "awk '{ print $1 + 1 }'", *helpers, code=0)
        out = self.judge("stress", "--command", "awk '{ print $1 % 99 + 1 }'", *helpers, code=1)
        self.assertRegex(out, r"repeat: .*--brute slow.py --generator gen.rs")
        self.write("slow.py", "1 / 0")
        self.assertIn("ZeroDivision", self.judge("stress", "--command", "cat", *helpers, code=2))
        self.assertIn("--generator", self.judge("stress", "--command", "cat", code=2))

    def test_a_package_has_the_limits_that_test_gives_it(self):
        config = "1.in:\n  memoryLimit: 20480\n  timeLimit: 60000\n"
        data = self.package({"1.in": "", "1.out": "", "config.yml": config})
        self.write("nothing.py", "")
        self.write("hog.py", "b'x' * (50 << 20)")
        helpers = ("--brute", "nothing.py", "--generator", "nothing.py")
        for command in (["test"], ["stress", *helpers]):
            out = self.judge(*command, "--data", data, "--solution", "hog.py", code=1)
            self.assertIn("over the limit of 20 MB", out)

    def test_an_unfair_input_is_never_sent(self):
        self.write("gen.py", "print(1); print(0)")
        flags = ("--command", "touch ran", "--generator", "gen.py")
        self.assertIn("line 2: expected", self.judge("stress", "xor_pyramid", *flags, code=2))
        self.assertFalse((self.folder / "ran").exists())


class Verify(InFolder):
    def setUp(self):
        super().setUp()
        self.write("data/problem.ini", "[problem]\noracle = xor_pyramid.py\ntime_limit = 60\n")
        self.write("data/a.in", "1\n5\n")
        self.write("data/a.out", "5\n")

    def test_each_solution_is_held_to_its_folder(self):
        for name, text, code in [
            ("accepted/x.py", "print(5)", 0),
            ("accepted/x.py", "print(6)", 1),
            ("accepted/x.py", "print(", 1),
            ("wrong_answer/x.py", "print(6)", 0),
            ("wrong_answer/x.py", "print(5)", 1),
            ("wrong_answer/x.py", "1 / 0", 1),
            ("time_limit_exceeded/x.py", "print(6)", 1),
            ("run_time_error/x.py", "1 / 0", 0),
        ]:
            source = self.write(f"data/solutions/{name}", text)
            with self.subTest(name, text=text):
                self.assertIn(name, self.judge("verify", "--data", "data", code=code))
            source.unlink()

    def test_a_named_case_must_exist_and_catch_the_solution(self):
        self.write("data/b.in", "1\n6\n")
        self.write("data/b.out", "6\n")
        for case, code, said in (("b", 0, "WA on b"), ("a", 1, "AC on a"), ("c", 1, "not exist")):
            self.write("data/solutions/wrong_answer/x.py", f"print(5)  # Fails the case `{case}`.")
            self.assertIn(said, self.judge("verify", "--data", "data", code=code))

    def test_checking_nothing_is_no_success_and_the_advised_flag_is_taken(self):
        files = {"problem.yaml": "", "data/secret/1.in": "", "data/secret/1.ans": "5"}
        data = self.package(files)
        self.assertIn("pass --time-limit", self.judge("verify", "--data", data, code=2))
        flags = ("verify", "--data", data, "--time-limit", "60")
        self.assertIn("nothing was checked", self.judge(*flags, code=2))
        self.write(data / "submissions/wrong_answer/w.py", "print(6)")
        self.assertIn("WA on secret/1", self.judge(*flags, code=0))

    def test_an_accepted_solution_is_held_to_the_margin(self):
        self.write("data/solutions/accepted/x.py", "print(5)")
        for margin, code, said in (
            (2, 0, "AC, at most"),
            (600_000, 1, "margin = 600000 allows 0.0001 s"),  # less than any Python takes
            (0.5, 2, "margin must be at least 1"),
        ):
            self.write("data/problem.ini", f"[problem]\ntime_limit = 60\nmargin = {margin}\n")
            self.assertIn(said, self.judge("verify", "--data", "data", code=code))

    def test_an_unfair_input_fails(self):
        self.write("data/a.in", "1\n5 \n")
        self.assertIn("a: line 2: expected", self.judge("verify", "--data", "data", code=1))


class Check(InFolder):
    def test_each_edition_is_reported(self):
        self.write("my.rs", "fn main() { let _: u8 = 1u32.try_into().unwrap(); }")
        out = self.judge("check", "my.rs", code=1)
        self.assertRegex(out, r"(?s)2015: FAIL.*2018: FAIL.*2021: ok.*oldest at hand: ok")

    def test_a_file_that_leans_on_its_folder_or_is_too_large(self):
        self.write("helper.rs", "")
        self.write("my.rs", "mod helper; fn main() {}\n" + "// padding\n" * 4600)
        out = self.judge("check", "my.rs", code=1)
        self.assertRegex(out, r"(?s)2021: FAIL.*needs the module helper.*over the 50 KB")

    @slow
    def test_what_it_takes_from_outside_is_named(self):
        other = self.write("other.txt", "")
        for code, needs in {
            "use proconio::input;": "the crate proconio",
            "extern crate rand;": "the crate rand",
            'const S: &str = include_str!("other.txt");': "the file other.txt",
            f'const S: &str = include_str!(r"{other}");': "the file .*other.txt",
        }.items():
            self.write("my.rs", code + " fn main() {}")
            self.assertRegex(self.judge("check", "my.rs", code=1), f"it needs {needs}\n")
        self.write("my.rs", '// use rand::Rng;\nfn main() { println!("mod x;") }')
        self.assertIn("self-contained: ok", self.judge("check", "my.rs", code=0))


class OwnProblem(InFolder):
    def setUp(self):
        super().setUp()
        self.private = self.private_checkout()
        self.run_judge("new", "sums", code=0)
        self.source = self.folder / "src/bin/sums.rs"

    def run_judge(self, *args, code):
        return self.judge(*args, code=code, judge=self.private)

    def test_a_program_that_does_not_compile_stops_no_other(self):
        self.run_judge("new", "broken", "--bare", code=0)
        self.write("src/bin/broken.rs", "broken")
        said = self.run_judge("test", "broken", "sums", "--jobs", 2, code=1)
        self.assertRegex(said, r"(?s)^broken +CE\n +error.*\nsums +ok ")

    def test_new_overwrites_nothing(self):
        self.source.write_text("mine")
        self.write("testdata/taken/a.in", "mine")
        for name in ("sums", "taken", "../up", "build", ""):
            self.run_judge("new", name, code=2)
        self.assertEqual([path.read_text() for path in self.source.parent.iterdir()], ["mine"])

    @slow
    def test_a_starter_passes_and_a_changed_reader_is_noticed_and_fixed(self):
        starter = self.source.read_text()
        self.source.write_text(starter.replace("24 MB", "much"))
        self.assertIn("differs from the template", self.run_judge("check", code=1))
        self.run_judge("check", "--fix", code=0)
        self.assertEqual(self.source.read_text(), starter)
        older = starter.replace("fn number<", "fn ranged<").replace(".number(", ".ranged(")
        self.source.write_text(older)
        self.assertIn("left alone", self.run_judge("check", "--fix", code=1))
        self.assertEqual(self.source.read_text(), older)

    @slow
    def test_fixing_changes_the_meaning_of_no_call(self):
        """With the template's reader this builds too, and prints `Ok([1, 2])`."""
        older = """fn main() { serve(|input, _| Ok(println!("{:?}", input.list::<u8>(2)))) }
            // ---- Reader: an earlier one ----
            use reader::*;
            pub mod reader {
                pub struct Reader;
                impl Reader { pub fn list<T>(&mut self, _: usize) -> Vec<T> { Vec::new() } }
                pub fn serve(_: fn(&mut Reader, ()) -> std::io::Result<()>) {}
            }
            // ---- End of the reader ----
            """
        self.source.write_text(older)
        self.assertIn("`list` another meaning", self.run_judge("check", "--fix", code=1))
        self.assertEqual(self.source.read_text(), older)

    @slow
    def test_the_starters_algorithm_can_be_replaced(self):
        """With signed numbers, fractions and words, and no way into the reader."""
        reader = "// ---- Reader:" + self.source.read_text().partition("// ---- Reader:")[2]
        algorithm = """use std::io::{self, Write};
            fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
                let (whole, part) = (input.number(-9..=9)?, input.read::<f64>()?);
                let word = input.word("a word", |word| Some(word.to_uppercase()))?;
                writeln!(out, "{} {} {}", whole, part, word)
            }
            fn main() { serve(solve) }
            """
        self.write("testdata/sums/sample.in", "-3 2.5e-1 ok\n")
        self.write("testdata/sums/sample.out", "-3 0.25 OK\n")
        self.source.write_text(algorithm + reader)
        self.run_judge("test", code=0)
        rustc = ["rustc", "--test", "--emit=metadata", self.source]
        self.assertEqual(subprocess.run(rustc, cwd=self.folder).returncode, 0)
        self.source.write_text(
            algorithm.replace("whole, part, word", "whole, part, input.line") + reader
        )
        self.assertIn("private", self.run_judge("test", code=1))

    def test_a_checker_is_honoured_for_our_own_program(self):
        self.write("testdata/sums/sample.out", "six\n")
        self.write("testdata/sums/problem.ini", "[problem]\nchecker = judge_it.py\n")
        self.write("testdata/sums/judge_it.py", "from words import check")
        verdict = "from judging.verdicts import WrongAnswer\ndef check(given, output, answer):\n  "
        self.write("testdata/sums/words.py", verdict + "assert output == '6\\n'")
        self.run_judge("test", code=0)
        self.write("testdata/sums/words.py", verdict + "raise WrongAnswer('no')")
        self.run_judge("test", code=1)

    def test_stress_blames_nobody_on_the_word_of_an_oracle_that_fails_the_sample(self):
        self.write("testdata/sums/sample.in", "seven\n")
        self.write("testdata/sums/sample.out", "7\n")
        self.write("gen.py", "print('seven')")
        self.write("slow.py", "print(7)")
        flags = "stress", "sums", "--command", "echo 7", "--runs", "2"
        self.assertIn("gets its sample wrong", self.run_judge(*flags, code=2))
        out = self.run_judge(*flags, "--brute", "slow.py", "--generator", "gen.py", code=0)
        self.assertIn("does not check the inputs", out)

    def test_verify_holds_the_program_to_the_problems_limits(self):
        self.write(
            "testdata/sums/problem.ini", "[problem]\nmemory_limit = 32\nexact_output = yes\n"
        )
        self.assertRegex(self.run_judge("verify", code=0), "ok +src/bin/sums.rs: AC")
        self.source.write_text(
            "fn main() { let mut all = vec![1u8; 64 << 20]; all[std::env::args().len()] = 6;"
            ' println!("{}", all.iter().max().unwrap()) }'
        )
        self.run_judge("test", code=0)
        self.assertRegex(self.run_judge("verify", code=1), "FAIL +src/bin/sums.rs: MLE on sample")

    def test_a_case_that_powershell_saved_reaches_the_program_as_utf8(self):
        self.write("testdata/sums/saved.in", "2\r\n3 4\r\n".encode("utf-16"))
        self.write("testdata/sums/saved.out", "7\r\n".encode("utf-16"))
        self.assertIn("2/2 cases", self.run_judge("test", code=0))

    def test_a_bare_starter(self):
        self.run_judge("new", "a", "--bare", code=0)
        source = self.folder / "src/bin/a.rs"
        self.assertLessEqual(source.read_text().partition("// ---- Reader")[0].count("\n"), 15)
        self.assertEqual(len(list((self.folder / "testdata/a").iterdir())), 3)
        noisy = source.read_text().replace('"{}", values', '" {}", dbg!(values)')
        source.write_text(noisy)
        self.run_judge("test", "a", code=0)
        self.write("testdata/a/sample.in", "x")
        self.assertRegex(self.run_judge("test", "a", code=1), 'line 1: expected usize, found "x"')

    def test_a_subfolder_follows_its_own_rules(self):
        self.write("testdata/sums/loose/a.in", "1\n6\n")
        self.write("testdata/sums/loose/a.out", "6.01\n")
        flags = ("test", "sums", "--command", "echo 6")
        self.assertIn("loose/a  WA", self.run_judge(*flags, code=1))
        self.write("testdata/sums/loose/problem.ini", "[problem]\ntolerance = 0.1\n")
        self.assertRegex(self.run_judge(*flags, code=0), r"sample +AC.*\nloose/a +AC")
        self.write("testdata/sums/README.md", "# A\n3\n1 2 3\n## Hints\n")
        export = ("export", "sums", "--format", "flat", "--output", "sums.zip")
        self.assertIn("the rules for one folder", self.run_judge(*export, code=2))

    def test_generated_answers_follow_an_oracle_that_is_imported_at_any_remove(self):
        self.write("testdata/middle/oracle.py", "from problems.sums import solve")
        self.write("d/o.py", "from problems.middle import solve\ndef make(rng): return '1\\n5\\n'")
        self.write("d/problem.ini", "[problem]\noracle = o.py\n[generated]\ng = make\n")
        self.run_judge("test", "--data", "d", "--command", "echo 5", code=0)
        self.write("testdata/sums/oracle.py", "def solve(given): return '6\\n'")
        self.run_judge("test", "--data", "d", "--command", "echo 6", code=0)

    @slow
    def test_a_checkout_that_cannot_be_written_to(self):
        shutil.rmtree(self.folder / "target")
        self.write("target", "a file, since root may write to any folder")
        env = {"XDG_CACHE_HOME": str(self.folder / "cache")}
        self.judge("test", code=0, judge=self.private, env=env)
        self.assertTrue(any((self.folder / "cache/judge-ladders/programs").iterdir()))

    def test_a_starter_can_be_tested_and_measured(self):
        self.run_judge("test", code=0)
        ini = "[problem]\noracle = oracle.py\n[bench big]\ninput = generate 100\nbaseline = copy\n"
        self.write("testdata/sums/problem.ini", ini)
        self.assertRegex(self.run_judge("bench", code=0), r"MB  the floor.*\n.* by CPU .* times")

    def test_without_a_plan_the_stored_cases_are_timed_with_the_slowest_first(self):
        self.write("testdata/sums/tall.in", "1000000\n" + "1000000000\n" * 10**6)
        self.write("testdata/sums/tall.out", f"{10**15}\n")
        said = self.run_judge("bench", "--runs", "1", code=0)
        timed = re.findall(r"(?m)^sums/(\w+):.*\n +([\d.]+) s CPU", said)
        self.assertLessEqual({"tall", "sample"}, set(dict(timed)))
        self.assertEqual(timed, sorted(timed, key=lambda each: -float(each[1])))

    @slow
    def test_peers_and_failures_in_a_benchmark(self):
        ini = "[problem]\noracle = oracle.py\n[bench big]\ninput = generate 100\nbaseline = copy\n"
        self.write("testdata/sums/problem.ini", ini)
        out = self.run_judge("bench", "sums", "--vs", "echo 1", code=0)
        self.assertIn("not the answer", out)
        self.run_judge("bench", "sums", "--vs", "false", code=1)
        self.assertIn("OLE", self.run_judge("bench", "sums", "--vs", "yes", code=1))
        self.write("testdata/sums/problem.ini", ini.replace("copy", "peer.py"))
        for peer, said in (("print(0)", "times"), ("print(", "cannot build the peer peer.py")):
            self.write("testdata/sums/peer.py", peer)
            self.assertIn(said, self.run_judge("bench", "--runs", "1", code=0))

        self.source.write_text('fn main() { println!("6"); eprintln!("noise") }')
        self.run_judge("test", code=0)
        self.write(
            "testdata/sums/problem.ini", ini.replace("[problem]", "[problem]\nexact_output = yes")
        )
        self.assertIn("stderr differs", self.run_judge("test", code=1))
        self.assertIn("WA", self.run_judge("bench", code=1))
        self.source.write_text("broken")
        self.assertIn("CE", self.run_judge("test", code=1))
