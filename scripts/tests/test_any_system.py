"""What a student does, in terms that need no Unix. .ci/wine.sh runs this under Wine too."""

import os
import subprocess
import sys
import unittest

from judging.paths import TESTDATA
from judging.run.system import command_of
from support import JUDGE, InFolder, needs, slow

CPP = '#include <cstdio>\nint main() {{ long long a, b; scanf("%lld%lld", &a, &b); {} }}'
SUM = 'printf("%lld\\n", a + b);'
PYTHON = "a, b = map(int, input().split())\n{}"
DEEP = "int deep(int n) { volatile char frame[1024]; frame[0] = 1;"
DEEP += " return n ? deep(n - 1) + frame[0] : 0; }"
JUICE = TESTDATA / "bad_juice/solutions/accepted"


class Student(InFolder):
    def setUp(self):
        super().setUp()
        self.write("测试 数据/甲.in", "1 2\r\n")
        self.write("测试 数据/甲.out", "3\n")
        self.data = ("--data", "测试 数据")

    def verdict(self, wanted, name, code, *flags):
        self.write(f"张三 作业/{name}", code)
        flags += (
            "--solution",
            f"张三 作业/{name}",
            "--time-limit",
            "0.5" if wanted == "TLE" else "60",
        )
        out = self.judge("test", *self.data, *flags, code=int(wanted != "AC"))
        self.assertRegex(out, f"(?m)^甲  {wanted} ")
        return out


class Verdicts(Student):
    @needs("cpp")
    def test_cpp(self):
        deeds = {
            "AC": SUM,
            "WA": 'puts("错");',
            "TLE": "for (volatile int i;; i = 0);",
            "RE": "*(volatile int*)0 = 1;",
        }
        for verdict, deed in deeds.items():
            self.verdict(verdict, "第一题.cpp", CPP.format(deed).encode("gbk"))

    def test_python(self):
        deeds = {
            "AC": "print(a + b)",
            "WA": "print('错')",
            "TLE": "while True: pass",
            "RE": "a / 0",
        }
        outs = {
            verdict: self.verdict(verdict, "第一题.py", PYTHON.format(deed))
            for verdict, deed in deeds.items()
        }
        self.assertIn('found    "错\\n"', outs["WA"])
        self.assertIn("第一题.py, line 2: a / 0\n    input:\n      1 2\n", outs["RE"])

    @needs("cpp")
    def test_the_stack_may_fill_the_memory_limit(self):
        self.verdict("AC", "a.cpp", DEEP + "\n" + CPP.format("b += deep(150000) - 150000;" + SUM))

    @needs("cpp")
    def test_debug_finds_an_overflow_and_a_bad_index(self):
        for deed in ("int n = a + 2147483646; n += (int)b;", "int t[2] = {}; a += t[b];"):
            out = self.verdict("RE", "a.cpp", CPP.format(f"\n{deed}\n{SUM}"), "--debug")
            self.assertIn(f"a.cpp, line 3: {deed}", out)

    def test_files_for_input_and_output(self):
        code = "print(sum(map(int, open('add.in').read().split())), file=open('add.out', 'w'))"
        self.verdict("AC", "a.py", code, "--file-io", "add")

    def test_a_command(self):
        self.write("张三 作业/a.py", "print(3)")
        for command in (command_of([sys.executable, "张三 作业/a.py"]), "echo 3"):
            self.judge("test", *self.data, "--command", command, code=0)


@slow
class Commands(Student):
    @needs("cpp")
    def test_a_python_interactor(self):
        for solution in ("binary.py", "binary.cpp"):
            flags = ("--solution", JUICE / solution, "--case", "live_n9?", "--time-limit", "60")
            self.assertIn(
                "10 passed", self.judge("test", "bad_juice", *flags, "--jobs", "2", code=0)
            )

    @needs("cpp")
    def test_a_compiled_interactor(self):
        self.write(
            "talk.cpp",
            '#include <cstdio>\nint main() { int n = 0; puts("1 2");'
            ' fflush(stdout); scanf("%d", &n); return n != 3; }',
        )
        flags = ("--interactor", "talk.cpp")
        self.verdict("AC", "a.py", PYTHON.format("print(3)"), *flags)
        self.assertIn("solution: 4", self.verdict("WA", "a.py", PYTHON.format("print(4)"), *flags))
        self.verdict("RE", "a.py", "1 / 0", *flags)
        self.assertIn("flush", self.verdict("TLE", "a.py", "input(); input()", *flags))

    def test_stress(self):
        self.write("gen.py", "import sys; print(sys.argv[2], 1)")
        self.write("slow.py", PYTHON.format("print(a + b)"))
        self.write("my 1.py", PYTHON.format("print(a + b if a < 2 else 0)"))
        flags = ("--solution", "my 1.py", "--brute", "slow.py", "--generator", "gen.py")
        self.assertIn("input:\n    2 1\n", self.judge("stress", *flags, "--runs", "9", code=1))

    def test_problems_that_are_prepared_side_by_side_keep_their_own_answers(self):
        for problem, sign in (("sum", "+"), ("product", "*")):
            self.write(f"set/{problem}/problem.ini", "[problem]\noracle = model.py\n")
            self.write(f"set/{problem}/model.py", PYTHON.format(f"print(a {sign} b)"))
            self.write(f"set/{problem}/{problem}.in", "3 4\n" if sign == "+" else "5 6\n")
        flags = "--data", "set", "--solution", "set/sum/model.py", "--jobs", 2, "--time-limit", 60
        said = self.judge("test", *flags, code=1)
        self.assertRegex(said, r"(?s)product +WA .*expected.*30.*\nsum +AC ")
        self.write("set/product/model.py", PYTHON.format("a / 0"))
        self.assertIn("cannot make the answer", self.judge("test", *flags, code=2))

    def test_grade(self):
        files = {
            "张三.py": PYTHON.format("print(a + b)"),
            "李四/a.py": "print(4)",
            "aux.py": "1 / 0",
        }
        self.write_zip("作业.zip", {name.encode("gbk"): code for name, code in files.items()})
        flags = (
            "--submissions",
            "作业.zip",
            "--csv",
            "成绩.csv",
            "--feedback",
            "反馈",
            "--jobs",
            "2",
        )
        self.judge("grade", *self.data, *flags, "--no-sandbox", "--time-limit", "60", code=0)
        rows = (self.folder / "成绩.csv").read_text("utf-8-sig").splitlines()[1:]
        self.assertEqual(rows, ["aux,0,RE,0,1,RE", "张三,100,AC,1,1,AC", "李四,0,WA,0,1,WA"])
        self.assertEqual(len(list((self.folder / "反馈").iterdir())), 3)

    @needs("cpp")
    def test_a_windows_habit_gets_the_same_verdict_and_a_warning_everywhere(self):
        self.write("a.cpp", "#include <cstdlib>\n" + CPP.format(SUM + ' std::system("pause");'))
        self.write("b.cpp", "#include <windows.h>\n" + CPP.format(SUM))
        flags = *self.data, "--time-limit", "60", "--solution"
        said = self.judge("test", "--lenient", *flags, "a.cpp", code=0)
        self.assertRegex(said, r"(?s)leniently: pause.*warning: Remove system")
        said = self.judge("test", *flags, "b.cpp", code=0 if sys.platform == "win32" else 1)
        self.assertIn("A judge has no windows.h", said)

    def test_new_and_verify(self):
        judge = self.private_checkout()
        self.judge("new", "sums", code=0, judge=judge)
        self.write("testdata/sums/solutions/wrong_answer/w.py", "print(0)")
        said = self.judge("verify", "sums", "--jobs", "2", code=0, judge=judge)
        self.assertRegex(said, r"(?s)inputs: 1 valid.*w.py: WA on sample.* 0 failed")

    def test_a_closed_pipe_is_a_quiet_end(self):
        for args, codes in [
            (["--help"], (0, 141)),  # argparse hides the error, from Python 3.11 on
            (["test", *self.data, "--command", "echo 3"], (141,)),
            (["test", "nothing"], (2,)),
        ]:
            outlet, inlet = os.pipe()
            os.close(outlet)
            run = subprocess.run(
                [*JUDGE, *args], cwd=self.folder, stdout=inlet, stderr=subprocess.PIPE
            )
            os.close(inlet)
            self.assertNotRegex(run.stderr, b"Traceback|Exception|Errno")
            self.assertIn(run.returncode, codes)

    @unittest.skipUnless(sys.platform == "win32", "only Windows gives this advice")
    def test_advice_on_windows(self):
        self.write("class/a.cpp", "")
        self.assertIn(
            "needs Linux or WSL", self.judge("grade", *self.data, "--submissions", "class", code=2)
        )
        out = self.judge(
            "test", *self.data, "--solution", "class/a.cpp", code=2, env={"CXX": "none"}
        )
        self.assertIn('set "CXX=D:\\Dev-Cpp', out)
