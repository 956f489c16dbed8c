"""A folder with a statement, inputs and a program for its oracle is a whole problem."""

import re
import sys
import zipfile

from judging.load.ini import is_python_helper
from support import COURSE, JUDGE, InFolder, needs, needs_program

DOUBLE = "# secret\ndef solve(n):\n    return 2 * n\nprint(solve(int(input())))\n"
CPP_17_CHECKER = """int main(int, char** paths) {
    std::string found, answer;
    std::ifstream(paths[2]) >> found;
    std::ifstream(paths[3]) >> answer;
    return std::string_view(found) != answer;
}"""
# Each builds here, in a newer dialect than Hydro has.
NEWER_CHECKERS = {
    "check.rs": (
        """fn main() {
            let read = |n| std::fs::read(std::env::args().nth(n).unwrap()).unwrap();
            std::process::exit((read(2) != read(3)).try_into().unwrap());
        }""",
        "Rust 2015",
    ),
    "check.c": (
        """#include <stdio.h>
        int main(int count, char **paths) {
            typeof(count) found = fgetc(fopen(paths[2], "r"));
            return found != fgetc(fopen(paths[3], "r"));
        }""",
        "C99",
    ),
    "Check.java": (
        """import java.io.*;
        public class Check {
            public static void main(String[] paths) throws IOException {
                int found = new FileReader(paths[1]).read();
                System.exit(found == new FileReader(paths[2]).read() ? 0 : 1);
            }
        }""",
        "Main.java",
    ),
}


class OwnProblem(InFolder):
    def setUp(self):
        super().setUp()
        self.write(
            "两倍/README.zh.md",
            "# 两倍\n\n输出 n 的两倍。\n\n## 输入\n\n一个整数。\n".encode("gbk"),
        )
        self.write("两倍/sample.in", "\ufeff4\r\n")
        self.write("两倍/big/1.in", "777\n")
        self.set_oracle("std.py", DOUBLE)
        self.data = "--data", "两倍"

    def set_oracle(self, name, code, more=""):
        self.write(
            "两倍/problem.ini",
            f"[problem]\ntime_limit = 30\nstatement = all\noracle = {name}\n{more}",
        )
        self.write(f"两倍/{name}", code)

    def answer(self, text, code):
        return self.judge(
            "test", *self.data, "--case", "sample", "--command", f"echo {text}", code=code
        )

    def test_the_oracle_makes_the_missing_answers_and_follows_an_edit(self):
        self.answer(8, 0)
        self.set_oracle("std.py", "print(3 * int(input()))")
        self.assertIn('expected "12\\n"', self.answer(8, 1))
        self.write("两倍/sample.out", "8\n")
        self.answer(8, 0)

    def test_an_unsound_problem_stops_all_four_commands(self):
        self.write("class/ann.py", "print(8)")
        commands = [
            (["verify"], JUDGE),
            (["grade", "--submissions", "class", "--no-sandbox"], JUDGE),
            (["export", "--format", "hydro", "--output", "a.zip"], JUDGE),
            (["handout", "--output", "a.zip"], COURSE),
        ]

        def assert_stopped(reason):
            for command, script in commands:
                self.assertIn(reason, self.judge(*command, *self.data, code=2, judge=script))

        self.set_oracle("std.py", "print(2 * int(input('请输入')))")
        assert_stopped("may give wrong answers: Print no prompt")
        self.write(
            "两倍/check.py", "import sys; sys.exit(not open(sys.argv[3]).read().strip().isdigit())"
        )
        self.set_oracle("std.py", DOUBLE, "checker = check.py\nhandout = check.py")
        assert_stopped("accepts a rubbish output on every case")
        self.set_oracle("std.py", DOUBLE)
        self.write("两倍/big/1.out", "777\n")
        assert_stopped("gets WA on the case big/1")

    def test_an_export_refuses_a_checker_that_its_judge_would_not_understand(self):
        flags = *self.data, "--format", "hydro", "--output", "a.zip"
        self.set_oracle("std.py", DOUBLE, "checker = check.py")
        same = "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read(): sys.exit(1)\n"
        for code, fault in {
            same: "a right answer gets WA",
            same + "print('ok', file=sys.stderr)": "a right answer gets WA",
            "import sys; print('ok then', file=sys.stderr)\n" + same: "accepts a wrong answer",
        }.items():
            self.write("两倍/check.py", code)
            self.assertIn(fault, self.judge("export", *flags, code=2))
        self.assertFalse((self.folder / "a.zip").exists())
        self.write("两倍/check.py", same + "print('ok then', file=sys.stderr)")
        self.judge("export", *flags, code=0)
        self.judge("test", "--data", "a.zip", "--solution", "两倍/std.py", code=0)

    def export(self, form, code=0, output="a.zip"):
        return self.judge("export", *self.data, "--format", form, "--output", output, code=code)

    def test_hydro_is_refused_an_interactor_that_leaves_the_verdict_to_tout(self):
        self.set_oracle("std.py", DOUBLE, "interactor = talk.py")
        self.write("两倍/sample.out", "8\n")
        self.write(
            "两倍/talk.py",
            "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\n"
            "print(input(), file=open(sys.argv[2], 'w'))\nprint('ok read', file=sys.stderr)",
        )
        self.assertIn("leaves the verdict to TOUT", self.export("hydro", code=2))

    @needs("cpp")
    def test_hydro_is_refused_a_checker_that_needs_cpp_17(self):
        self.set_oracle("std.py", DOUBLE, "checker = check.cpp")
        self.write("两倍/check.cpp", "#include <bits/stdc++.h>\n" + CPP_17_CHECKER)
        self.assertIn("as C++14", self.export("hydro", code=2))

    @needs("java")
    def test_hydro_is_refused_a_checker_that_it_cannot_build_in_other_languages(self):
        for name, (code, dialect) in NEWER_CHECKERS.items():
            self.set_oracle("std.py", DOUBLE, f"checker = {name}")
            self.write(f"两倍/{name}", code)
            self.assertIn(f"as {dialect}, where it fails", self.export("hydro", code=2))

    def test_hydros_total_is_reckoned_with_javas_doubled_time(self):
        for seconds, notes in [(15, []), (16, ["for Java"]), (31, ["this is"])]:
            ini = f"[problem]\ntime_limit = {seconds}\nstatement = all\noracle = std.py"
            self.write("两倍/problem.ini", ini)
            self.assertEqual(
                re.findall("(for Java|this is).* Hydro's", self.export("hydro")), notes
            )

    def test_a_tolerance_goes_to_hydro_with_the_words_of_the_answer(self):
        self.set_oracle("std.py", "print('Case', int(input()) / 3)", "tolerance = 1e-6")
        self.export("hydro")
        with zipfile.ZipFile(self.folder / "a.zip") as package:
            self.assertNotIn(b"rcmp", package.read("两倍/testdata/config.yaml"))
        for said, code in (
            ("Case 1.3333334", 0),
            ("Case 1.3334", 1),
            ("case 1.3333334", 1),
            ("Case", 1),
        ):
            self.judge(
                "test", "--data", "a.zip", "--case", 1, "--command", f"echo {said}", code=code
            )

    def test_domjudge_gets_every_sample_under_names_that_the_format_allows(self):
        self.write("两倍/sample2.in", "5\n")
        self.write("两倍/大 数据.in", "6\n")
        self.set_oracle("标程.py", DOUBLE)
        self.assertIn("--output aplus.zip", self.export("icpc", code=2, output="A_plus.zip"))
        self.export("icpc")
        with zipfile.ZipFile(self.folder / "a.zip") as package:
            names = package.namelist()
        self.assertEqual(sum(name.startswith("data/sample/") for name in names), 4)
        self.assertEqual(sum(name.startswith("data/secret/") for name in names), 4)
        self.assertRegex("".join(names), r"^[A-Za-z0-9_./-]+accepted[A-Za-z0-9_./-]+$")

    def test_a_helper_makes_them_too_but_only_for_valid_input(self):
        helper = "def solve(given): return f'{2 * int(given)}\\n'\ndef validate(given): int(given)"
        self.set_oracle("oracle.py", helper)
        self.answer(8, 0)
        self.write("两倍/sample.in", "four\n")
        self.assertIn("refuses the input", self.answer(8, 2))

    def test_a_broken_oracle_is_broken_data(self):
        for name, code, said in [
            ("std.py", "input(); exit('no')", "sample.in: the oracle 两倍/std.py.*stderr: no"),
            ("std.py", "input(", "does not build.*SyntaxError"),
            ("std.exe", "", "no source in one of our languages"),
        ]:
            self.set_oracle(name, code)
            self.assertRegex(self.answer(8, 2), f"(?s){said}")

    def test_which_python_files_are_helpers(self):
        for code, is_helper in {
            DOUBLE: False,
            "import sys\ndef generate(k): pass\nprint(sys.stdin.read())": False,
            "def solve(text): return text": True,
            "def solve(given): pass\nif __name__ == '__main__': print(solve(input()))": True,
        }.items():
            self.assertEqual(is_python_helper(self.write("o.py", code)), is_helper, code)

    def test_verify_stress_and_grade_take_it(self):
        self.assertIn("ok      the oracle std.py: AC", self.judge("verify", *self.data, code=0))
        self.write("five.py", "print(5)")
        flags = "--solution", "class/ann.py", "--generator", "five.py", "--runs", 1
        self.write("class/ann.py", "print(10)")
        self.judge("stress", *self.data, *flags, code=0)
        self.write("class/ann.py", "print(8)")
        said = self.judge("grade", *self.data, "--submissions", "class", "--no-sandbox", code=0)
        self.assertRegex(said, "ann +50 +WA")

    @needs_program("pandoc")
    def test_its_handout_has_the_rules_and_neither_the_oracle_nor_a_hidden_case(self):
        self.set_oracle("std.py", DOUBLE, "tolerance = 0.5\n")
        self.judge("handout", *self.data, "--output", "h.zip", code=0, judge=COURSE)
        with zipfile.ZipFile(self.folder / "h.zip") as packed:
            packed.extractall(self.folder / "h")
            names = [name for name in packed.namelist() if not name.startswith("scripts/")]
            text = "".join(packed.read(name).decode() for name in names)
        self.assertNotRegex(text, "secret|777|Sums|std.py")
        self.assertIn("一个整数", text)
        self.write("h/两倍/两倍.py", "print(8.1)")
        said = self.judge(
            "practice", code=0, judge=[sys.executable, "h/judge.py"], env={"PYTHONPATH": ""}
        )
        self.assertIn("1 of 1 passing", said)

    @needs("cpp")
    def test_in_cpp_with_streams_or_files(self):
        code = (
            '#include <cstdio>\nint main() {{ {} int n; scanf("%d", &n); printf("%d\\n", 2 * n); }}'
        )
        self.set_oracle("std.cpp", code.format(""))
        self.answer(8, 0)
        self.set_oracle("std.cpp", code.format("").replace("%d", "%I64d"))
        self.assertIn("%I64d", self.judge("verify", *self.data, code=2))
        self.write("两倍/factor.h", "#define FACTOR 2")
        self.set_oracle(
            "std.cpp",
            f'#include "{self.folder}/两倍/factor.h"\n'
            + code.format("").replace("2 *", "FACTOR *"),
        )
        self.answer(8, 0)
        self.write("两倍/factor.h", "#define FACTOR 3")
        self.answer(12, 0)
        with_files = code.format('freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);')
        self.set_oracle("std.cpp", with_files)
        self.assertIn("remove its freopen", self.answer(8, 2))
        self.set_oracle("std.cpp", with_files, "file_io = a\n")
        self.write("a.py", "print(2 * int(open('a.in').read()), file=open('a.out', 'w'))")
        self.judge("test", *self.data, "--solution", "a.py", code=0)
