"""A learner's way through the course, and the starter that it begins with."""

import errno
import re
import shlex
import subprocess
import sys
import unittest
from unittest.mock import patch

from judging.build.programs import build
from judging.commands import new, tryout
from judging.judge.generated import generated_case
from judging.load import practice
from judging.load.course import course_order
from judging.load.problems import our_problem
from judging.paths import TEMPLATE, TESTDATA, source_of
from support import EVERYTHING, InFolder, slow, within

MASTER = (TEMPLATE / "bare/solution.rs").read_text("utf-8")
READER = (TEMPLATE / "reader.rs").read_text("utf-8")


class Practice(InFolder):
    def setUp(self):
        super().setUp()
        home = patch.object(practice, "HOME", self.folder / "practice")
        for setting in [home] if EVERYTHING else [home, patch.object(tryout, "STRESS_SIZES", [9])]:
            setting.start()
            self.addCleanup(setting.stop)

    def solve(self, problem, solution):
        code = (TESTDATA / problem / "solutions" / solution).read_bytes()
        self.write(f"practice/{problem}/{problem}.{solution.rpartition('.')[2]}", code)

    def test_it_starts_with_the_bare_statement_and_overwrites_nothing(self):
        self.assertIn(
            "write: practice/fliptile/fliptile.rs", self.judge("practice", "fliptile", code=0)
        )
        folder = self.folder / "practice/fliptile"
        statement = (folder / "statement.md").read_text("utf-8")
        self.assertIn("IMPOSSIBLE", statement)
        self.assertNotRegex(statement, "Hint|plain way|src/bin")
        self.assertEqual(list(folder.glob("hints*")), [])
        self.assertIn("not started", self.judge("practice", "fliptile", code=1))

        for name in ("fliptile.rs", "statement.md"):
            (folder / name).write_text("mine")
        self.judge("practice", "fliptile", "--language", "python", code=0)
        self.assertTrue((folder / "fliptile.py").is_file())
        for name in ("fliptile.rs", "statement.md"):
            self.assertEqual((folder / name).read_text(), "mine")

    def test_a_failure_points_to_the_hints_and_success_to_what_follows(self):
        self.write("practice/xor_basis/xor_basis.py", "print(0)")
        said = self.judge("practice", "xor_basis", code=1)
        self.assertRegex(
            said, r"xor_basis.py gets WA on sample.*\n.* xor_basis --hint\n.* xor_basis --debug\n"
        )
        self.assertNotRegex(said, "README|src/bin")
        self.solve("xor_basis", "accepted/basis.py")
        said = self.judge("practice", "xor_basis", code=0)
        self.assertRegex(
            said, r"(?s)^solved: .* random inputs.*README.md.*src/bin/xor_basis.rs.*luogu.*P3812"
        )

        self.assertRegex(said, "follow-up problem: .* practice xor_kth\n")

    def test_one_case_alone_does_not_solve_the_problem(self):
        self.write("practice/fliptile/fliptile.py", "print('0 1')")
        said = self.judge("practice", "fliptile", "--case", "tie_break", code=0)
        self.assertIn("passes tie_break", said)
        self.assertNotRegex(said, "solved|README")
        self.assertIn("\n0 of", self.judge("practice", code=1))

    def test_the_best_file_decides_and_the_other_gets_a_line(self):
        self.solve("xor_basis", "accepted/basis.py")
        self.write("practice/xor_basis/xor_basis.rs", "fn main() {}")
        said = self.judge("practice", "xor_basis", code=0)
        self.assertRegex(said, r"^solved: .*\nnote: .*xor_basis.rs gets WA.* --language rust\n")
        self.assertIn("expected", self.judge("practice", "xor_basis", "--language", "rust", code=1))

    def test_the_list_judges_only_what_has_changed(self):
        runs = self.folder / "runs"
        code = f"open({str(runs)!r}, 'a').write('.')"
        source = self.write("practice/xor_basis/xor_basis.py", code)
        first = self.judge("practice", code=1)
        self.assertEqual((self.judge("practice", code=1), runs.read_text()), (first, "."))
        self.judge("practice", "xor_basis", code=1)
        source.write_text(code + "\n# changed")
        self.judge("practice", code=1)
        self.write("practice/xor_basis/cases/mine.in", "1\n1\n")
        self.judge("practice", code=1)
        self.assertEqual(runs.read_text(), "....")

    def test_the_list_does_not_take_a_tryout_under_the_wider_limits_of_debug(self):
        runs = self.folder / "runs"
        self.write("practice/xor_basis/xor_basis.py", f"open({str(runs)!r}, 'a').write('.')")
        self.judge("practice", "xor_basis", "--debug", code=1)
        self.judge("practice", code=1)
        self.assertEqual(runs.read_text(), "..")

    @slow
    def test_success_points_first_to_the_solution_that_the_lesson_teaches(self):
        self.solve("hero_guess", "accepted/digits.rs")
        said = self.judge("practice", "hero_guess", code=0)
        self.assertRegex(said, r"(?s)accepted/digits.rs.*src/bin/hero_guess.rs")

    def test_the_list_comes_from_judging_the_files(self):
        first, second, third, *_ = course_order()
        self.assertEqual((first, second), ("hero_guess", "magic_trick"))
        self.assertRegex(self.judge("practice", code=0), rf"0 of \d+ solved.*\nnext: .* {first}\n")
        self.judge("practice", third, code=0)
        self.solve("xor_basis", "accepted/basis.py")
        self.write(f"practice/{second}/{second}.py", "print(")
        said = self.judge("practice", code=1)
        states = dict(
            re.findall(r"(?m)^(\w+) +(?:easy|medium|hard) +(solved|failing|not started)", said)
        )
        self.assertEqual(list(states), course_order())
        begun = {name: state for name, state in states.items() if state != "not started"}
        self.assertEqual(begun, {second: "failing", "xor_basis": "solved"})
        self.assertRegex(said, r"\nlights_out .*\nfive_by_five +easy")
        self.assertRegex(said, "next: .* xor_kth\n")
        self.write("practice/cardiology/cardiology.py", "print(")
        self.assertRegex(self.judge("practice", code=1), "next: .* cardiology\n")
        self.write("practice/xor_basis/xor_basis.py", "print(1)")
        self.assertIn("\n0 of", self.judge("practice", code=1))

    def test_a_program_that_knows_only_the_cases_is_not_solved_and_its_failure_is_kept(self):
        folder = TESTDATA / "lights_out_simple"
        known = {p.read_text(): p.with_suffix(".out").read_text() for p in folder.glob("*.in")}
        for case in map(generated_case, our_problem("lights_out_simple").recipes):
            known[case.given.read_text()] = case.answer.read_text()
        code = f"import sys; print({known}.get(sys.stdin.read(), '0'), end='')"
        source = self.write("practice/lights_out_simple/lights_out_simple.py", code)
        self.judge("test", "lights_out_simple", "--solution", source, code=0)
        said = self.judge("practice", "lights_out_simple", code=1)
        (saved,) = source.parent.glob("cases/*.in")
        self.assertRegex(said, rf"(?s)input:\n.*WA on .*{saved.name}, a random input")
        self.assertNotIn("solved", said)
        # A learner's own input is judged too, though no random one would be the same.
        saved.write_text("1 0 1 0 1 0\n" * 5)
        self.assertIn("one of your own cases", self.judge("practice", "lights_out_simple", code=1))

    def test_debug_never_solves(self):
        self.solve("xor_basis", "accepted/basis.py")
        said = self.judge("practice", "xor_basis", "--debug", code=0)
        self.assertIn("leave out --debug", said)
        self.assertNotRegex(said, "solved|README")

    def test_a_malformed_case_of_ones_own_is_named_and_the_list_goes_on(self):
        self.solve("xor_basis", "accepted/basis.py")
        self.write("practice/xor_basis/cases/bytes.in", b"\xff\x00\x81")
        (self.folder / "practice/xor_basis/cases/folder.in").mkdir()
        said = self.judge("practice", code=2)
        self.assertRegex(said, r"(?s)not judged on \S+folder.in.*bytes.in is skipped.*\nxor_kth ")

    def test_one_hint_at_a_time_in_one_language(self):
        english, chinese = "highest bit of the answer", "最高位"
        for locale, flags, shown, hidden, ending in [
            ("en_GB.UTF-8", (), english, chinese, "1 --in zh\n.*--hint 2"),
            ("zh_CN.UTF-8", (), chinese, english, "1 --in en\n.*--hint 2"),
            ("C", ("--in", "zh"), chinese, english, "--hint 2 --in zh"),
        ]:
            with patch.dict("os.environ", LC_ALL=locale):
                first = self.judge("practice", "xor_basis", "--hint", *flags, code=0)
            self.assertRegex(first, f"(?s)^hint 1 of 3:.*{shown}.*{ending}\n$")
            self.assertNotRegex(first, f"replace b|README|{hidden}")
        self.assertIn("README.md", self.judge("practice", "xor_basis", "--hint", 3, code=0))
        self.assertIn("last hint", self.judge("practice", "xor_basis", "--hint", 4, code=2))

    def test_cargo_runs_the_learners_file_in_a_folder_of_the_last_release(self):
        self.write("Cargo.toml", '[package]\nname = "ours"\nversion = "0.1.0"\n')
        self.write("src/bin/fliptile.rs", 'fn main() { println!("ours") }')
        self.write("practice/fliptile/fliptile.rs", 'fn main() { println!("mine") }')
        hints = self.write("practice/fliptile/hints.md", "old hints")
        for problem in ("xor_basis", "magic_trick"):
            self.judge("practice", problem, code=0)
        command = "cargo", "run", "-q", "--offline", "--bin", "fliptile"
        self.assertEqual(subprocess.check_output(command, cwd=hints.parent), b"mine\n")
        manifest = (self.folder / "practice/Cargo.toml").read_text()
        self.assertEqual((manifest.count("\n[[bin]]"), hints.read_text()), (3, "old hints"))

    @slow
    def test_a_command_that_takes_our_program_says_so(self):
        self.assertNotIn("your file", self.judge("test", "xor_basis", code=0))
        self.write("practice/xor_basis/xor_basis.rs", "broken")
        for command in (["test"], ["stress", "--runs", "1"], ["check"]):
            said = self.judge(*command, "xor_basis", code=0)
            theirs = shlex.split(re.search("not your file; for yours: (.*)", said)[1])
            said = self.judge(*theirs[1:], code=1)
            self.assertEqual(said.count("error: expected one of"), 1)

    def test_a_full_disk_leaves_nothing_in_the_way_of_the_next_try(self):
        for name, folder in (("SOLUTIONS", "src/bin"), ("TESTDATA", "testdata")):
            home = patch.object(new, name, self.folder / folder)
            home.start()
            self.addCleanup(home.stop)
        for command in (("practice", "fliptile"), ("new", "sums")):
            with patch("os.fsync", side_effect=[None, OSError(errno.ENOSPC, "No space left")]):
                self.assertIn("No space left", self.judge(*command, code=2))
            self.judge(*command, code=0)
        files = [path for path in self.folder.rglob("*") if path.is_file()]
        self.assertEqual([path.stat().st_size > 0 for path in files], [True] * 10)

    def test_what_has_no_statement_is_refused(self):
        self.assertIn("no statement", self.judge("practice", "draw", code=2))
        self.assertFalse((self.folder / "practice").exists())


class Starter(InFolder):
    def with_solve(self, body, main="fn main() { serve(solve) }"):
        head = MASTER[: MASTER.index("    let n")]
        return self.write("a.rs", f"{head}{body}\n}}\n{main}\n{READER}")

    def test_every_rust_starter_has_the_same_reader_and_no_thread(self):
        for path in [TEMPLATE / "starter/main.rs", *TESTDATA.glob("*/starter/main.rs")]:
            self.assertTrue(path.read_text("utf-8").endswith(READER), path)
            self.assertNotIn("thread", path.read_text("utf-8"))

    @unittest.skipUnless(sys.platform == "linux", "needs a limit on the address space")
    def test_a_starter_reads_its_sample_in_64_mb_of_address_space(self):
        for name in course_order() if EVERYTHING else ["fliptile"]:
            if not our_problem(name).rules.interactor:
                with self.subTest(name):
                    starter = build(TESTDATA / name / "starter/main.rs").argv[0]
                    run = within(64, starter, (TESTDATA / name / "sample.in").read_bytes())
                    self.assertEqual((run.returncode, run.stderr), (0, b""))

    def test_a_starter_and_its_lesson_make_our_file(self):
        lesson = (TESTDATA / "xor_basis/README.md").read_text("utf-8")
        starter = (TESTDATA / "xor_basis/starter/main.rs").read_text("utf-8")
        taught = "\n".join(re.findall(r"(?ms)^```rust\n(.*?)^```$", lesson))
        filled = re.sub(r"(?ms)^fn solve.*?^}\n", lambda _: taught, starter)
        ours = source_of("xor_basis").read_text("utf-8").partition("#[cfg(test)]")[0]
        self.assertEqual(*(re.sub(r"//[/!].*", "", code).split() for code in (filled, ours)))

    def test_the_primer_shows_every_line_of_that_file(self):
        primer = (TESTDATA / "rust.md").read_text("utf-8").partition("## A whole solution")[2]
        shown = re.findall(r"(?ms)^```rust\n(.*?)^```$", primer.partition("\n## ")[0])
        ours = source_of("xor_basis").read_text("utf-8").partition("// ---- Reader")[0]
        self.assertEqual("".join(shown).split(), re.sub(r"//!.*", "", ours).split())

    def test_bad_input_gives_a_starter_exit_code_2_and_the_line(self):
        starter = build(TEMPLATE / "bare/solution.rs").argv[0]
        run = subprocess.run([starter], input=b"2\n1 x\n", capture_output=True)
        said = b'error: line 2: expected i64, found "x"\n'
        self.assertEqual((run.returncode, run.stderr), (2, said))

    def test_a_million_numbers_fit_in_30_mb(self):
        given = "1000000\n" + "1000000000 " * 10**6
        flags = "--data", self.package({"1.in": given, "1.out": f"{10**15}\n"}), "--time-limit", 60
        self.judge(
            "test",
            *flags,
            "--memory-limit",
            30,
            "--solution",
            TEMPLATE / "bare/solution.rs",
            code=0,
        )

    def test_it_can_interact(self):
        source = self.with_solve(
            """let n: usize = input.read()?;
            let friends = (0..).find(|&m| 1 << m >= n).unwrap();
            writeln!(out, "{}", friends)?;
            for bit in 0..friends {
                let served: Vec<_> = (0..n).filter(|i| i >> bit & 1 == 1).collect();
                write!(out, "{}", served.len())?;
                for bottle in served { write!(out, " {}", bottle + 1)?; }
                writeln!(out)?;
            }
            out.flush()?;
            let ill: String = input.read()?;
            let code = ill.bytes().rev().fold(0, |code, b| 2 * code + (b - b'0') as usize);
            writeln!(out, "{}", code + 1)"""
        )
        self.judge("test", "bad_juice", "--case", "sample", "--solution", source, code=0)

    def test_the_primers_main_recurses_deeply_without_the_judge_and_without_optimising(self):
        primer = (TESTDATA / "rust.md").read_text("utf-8")
        source = self.with_solve(
            """fn depth(n: u64) -> u64 {
                let pad = [n; 16];
                if n == 0 { 0 } else { depth(pad[3] - 1) + 1 }
            }
            writeln!(out, "{}", depth(input.read()?))""",
            re.search(r"(?ms)^fn main\(\) {\n    let thread.*?^}", primer)[0],
        )
        subprocess.run(["rustc", "-Awarnings", source, "-o", self.folder / "a"], check=True)
        self.assertEqual(subprocess.check_output(self.folder / "a", input=b"200000"), b"200000\n")


class Messages(InFolder):
    def submit(self, name, code, cases):
        source = self.write(name, code)
        return self.judge("test", "--data", self.package(cases), "--solution", source, code=1)

    def test_three_failures_are_explained_and_the_rest_get_a_line(self):
        cases = {f"{n}.{end}": "1\n" for n in range(6) for end in ("in", "out")}
        said = self.submit("a.py", "print(2)", cases)
        self.assertEqual((said.count(" WA "), said.count("expected")), (6, 3))
        self.assertRegex(said, r"\n4 +WA .*line 1, column 1\n5 +WA")

    def test_a_warning_comes_with_a_failure_and_not_with_success(self):
        code = 'fn main() { let c = std::env::args().count(); println!("{}", (c >= 0) as u8); }'
        self.assertIn(
            "comparison is useless", self.submit("a.rs", code, {"1.in": "", "1.out": "0"})
        )
        right = self.package({"1.in": "", "1.out": "1"})
        self.assertNotIn("warn", self.judge("test", "--data", right, "--solution", "a.rs", code=0))

    def test_long_debugging_output_is_shown_from_its_start(self):
        code = "fn main() { dbg!(vec![7; 50]); }"
        said = self.submit("a.rs", code, {"1.in": "", "1.out": "1"})
        self.assertRegex(said, r"(?s)stderr: .*vec!\[7; 50\] = .*the rest is cut")

    def test_a_referee_shows_the_line_or_the_place_that_is_wrong(self):
        for problem, code, shown in [
            ("hero_guess", "print('GAME #1'); print('seed is 5')", 'found "seed is 5"'),
            ("decipher", "print('!', input())", r'letter 1 .*expected "\w{11}", found'),
        ]:
            flags = "--case", "sample" if problem == "hero_guess" else "two_digits"
            source = self.write("a.py", code)
            self.assertRegex(
                self.judge("test", problem, *flags, "--solution", source, code=1), shown
            )

    def test_problem_ini_may_name_the_generator(self):
        data = self.package(
            {
                "problem.ini": "[problem]\noracle = brute.py\ngenerator = gen.py\n",
                "brute.py": "print(input())",
                "gen.py": "import sys; print(sys.argv[2])",
            }
        )
        one_run = "stress", "--data", data, "--runs", 1  # of size 1
        self.assertIn("1 passed, 0 failed", self.judge(*one_run, "--command", "echo 1", code=0))
        self.assertIn("0 passed, 1 failed", self.judge(*one_run, "--command", "echo 2", code=1))

    def test_the_tolerance_is_named_only_where_it_would_help(self):
        cases = {"1.in": "", "1.out": "1.666666666666667"}
        self.assertIn("--tolerance", self.submit("a.py", "print(5 / 3)", cases))
        self.assertNotIn("--tolerance", self.submit("a.py", "print(1.7)", cases))
        whole = {"1.in": "", "1.out": "1000000007"}
        self.assertNotIn("--tolerance", self.submit("a.py", "print(1000000008)", whole))

    def test_a_file_in_place_of_a_problem(self):
        self.write("my.rs", "")
        self.assertIn("--solution my.rs", self.judge("test", "fliptile", "my.rs", code=2))

    def test_the_cases_of_competitest(self):
        data = self.package({"A_input0.txt": "", "A_output0.txt": "3\n"})
        self.assertIn(
            "A_input0  AC", self.judge("test", "--data", data, "--command", "echo 3", code=0)
        )

    @slow
    def test_reading_to_the_end_is_not_blamed_on_a_flush(self):
        source = self.write("a.py", "import sys; print(len(sys.stdin.read()))")
        said = self.judge("test", "bad_juice", "--case", "sample", "--solution", source, code=1)
        self.assertIn("waits for the end of the input", said)
        self.assertNotIn("flush", said)

    @slow
    def test_check_says_what_the_editions_mean(self):
        source = self.write("a.rs", "fn main() { let _: u8 = 3u32.try_into().unwrap(); }")
        said = self.judge("check", source, code=1)
        self.assertIn("use std::convert::TryInto;", said)
        self.assertRegex(said, "(?s)builds under the editions that today's.*proves nothing")
