"""A class as it is really handed in, and what its code must not be able to do."""

import csv
import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

from support import HANG_GUARD, JUDGE, InFolder, needs, needs_sandbox

RIGHT = "print(int(input()) + 1)"


class Graded(InFolder):
    def setUp(self):
        super().setUp()
        self.write("data/problem.ini", "[problem]\ntime_limit = 60\noutput_limit = 1\n")
        for number in (1, 2, 3):
            self.write(f"data/{number}.in", f"{number}\n")
            self.write(f"data/{number}.out", f"{number + 1}\n")
        self.flags = ["grade", "--data", "data", "--csv", "marks.csv", "--json", "marks.json"]

    def grade(self, *flags, submissions="class", code=0, env=None):
        return self.judge(*self.flags, "--submissions", submissions, *flags, code=code, env=env)

    def rows(self):
        with (self.folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row[0]: " ".join(row[1:]) for row in csv.reader(file)}

    def reasons(self):
        marks = json.loads((self.folder / "marks.json").read_text("utf-8"))
        return {mark["student"]: mark["reason"] for mark in marks}


class Marks(Graded):
    def test_nobody_vanishes_from_a_zip(self):
        handed_in = {
            "张三.py": RIGHT,
            "=1+1.py": "input(); print(2)",
            "李四/hw/main.PY": RIGHT,
            "李四/notes.txt": "",
            "broken.py": "print(",
            "report.docx": "",
            "empty/": "",
            "two/a.py": RIGHT,
            "two/b.py": RIGHT,
            "flood.py": "while True: print('x' * 9999)",
            "\x1b[2J.py": "1 / 0",
            ".DS_Store": "",
        }
        files = {f"作业一\\{name}".encode("gbk"): text for name, text in handed_in.items()}
        self.write_zip(
            "class.zip", {**files, "作业一/王五.py".encode(): RIGHT, "__MACOSX/._x.py": ""}
        )
        out = self.grade("--no-sandbox", submissions="class.zip")
        self.assertTrue((self.folder / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf"))
        wanted = {
            "student": "score verdict passed total 1 2 3",
            "'=1+1": "33.33 WA 1 3 AC WA WA",
            "broken": "0 CE 0 3 CE CE CE",
            "flood": "0 OLE 0 3 OLE OLE OLE",
            "\\x1b[2J": "0 RE 0 3 RE RE RE",
            **dict.fromkeys(("张三", "李四", "王五"), "100 AC 3 3 AC AC AC"),
            **dict.fromkeys(("report", "empty", "two"), "0 NONE 0 3 NONE NONE NONE"),
        }
        self.assertEqual(self.rows(), wanted)
        reasons = self.reasons()
        for student, reason in {
            "two": "a.py, b.py",
            "report": ".docx",
            "=1+1": 'expected "3',
            "broken": "SyntaxError",
        }.items():
            self.assertIn(reason, reasons[student])
        self.assertRegex(out, r"(?s)graded 10 of 10.*\n张三 +100  AC +3/3")
        self.assertNotIn("\x1b", out)

    def test_a_folder_with_a_link_and_a_class_of_one(self):
        self.write("class/ann/main.py", RIGHT)
        self.grade("--no-sandbox")
        self.assertEqual(list(self.rows()), ["student", "ann"])
        (self.folder / "class/bo.py").symlink_to(self.folder / "class/ann/main.py")
        self.write(os.fsdecode("class/赵六.py".encode("gbk")), RIGHT)
        self.grade("--no-sandbox")
        self.assertEqual([self.rows()[name][:6] for name in ("bo", "赵六")], ["0 NONE", "100 AC"])

    def test_the_teachers_errors_cost_no_student_a_point(self):
        self.write("class/ann.cpp", "")
        self.assertIn("install g++", self.grade("--no-sandbox", code=2, env={"CXX": "no-such"}))
        self.assertIn("--no-sandbox", self.grade(code=2, env={"PATH": str(self.folder)}))
        self.assertFalse((self.folder / "marks.csv").exists())
        (self.folder / "class/ann.cpp").unlink()
        self.write("class/ann.py", "print('x')")
        self.write("class/bo.py", RIGHT)
        self.write("check.py", "def check(given, output, answer): int(output)")
        self.assertIn("ann could not", self.grade("--no-sandbox", "--checker", "check.py", code=2))
        self.assertEqual([self.rows()[name][:6] for name in ("ann", "bo")], [" ERROR", "100 AC"])

    def test_ctrl_c_keeps_the_finished_rows(self):
        self.write("class/a_sleeper.py", "import time; time.sleep(500)")
        self.write("class/bo.py", RIGHT)
        judge = subprocess.Popen(
            [*JUDGE, *self.flags, "--submissions", "class", "--no-sandbox", "--jobs", "2"],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.assertEqual(judge.stderr.readline(), b"graded 1 of 2\n")
        os.killpg(judge.pid, signal.SIGINT)
        self.assertEqual(judge.communicate(timeout=HANG_GUARD)[1], b"interrupted\n")
        self.assertEqual((judge.returncode, list(self.rows())), (130, ["student", "bo"]))


@needs_sandbox
class Sandboxed(Graded):
    def test_what_works_outside_fails_inside(self):
        self.write("home/diary", "")
        with socket.create_server(("127.0.0.1", 0)) as server:
            deeds = {
                "answer": f"open({str(self.folder / 'data/1.out')!r})",
                "neighbour": f"open({str(self.folder / 'class/honest.py')!r})",
                "home": f"open({str(self.folder / 'home/diary')!r})",
                "project": f"open({str(Path(__file__).resolve())!r})",
                "writer": f"open({str(self.folder / 'litter')!r}, 'w')",
                "network": f"import socket; socket.create_connection({server.getsockname()})",
                "environment": "import os; os.environ['TEACHERS_TOKEN']",
                "honest": "open('scratch', 'w')",
            }
            for student, deed in deeds.items():
                self.write(f"class/{student}.py", f"{deed}\n{RIGHT}")
            env = {"TEACHERS_TOKEN": "x"}
            self.grade(env=env)
            self.assertEqual(
                [name for name, reason in self.reasons().items() if not reason], ["honest"]
            )
            self.assertFalse((self.folder / "litter").exists())
            self.grade("--no-sandbox", env=env)
            self.assertFalse(any(self.reasons().values()))

    def test_neither_the_input_nor_the_build_nor_the_system_can_be_changed(self):
        self.write("class/ann.py", f"{RIGHT}\nopen('/proc/self/fd/0', 'w').write('9')")
        for student, path in {
            "build": "__file__",
            "root": "'/x'",
            "python": repr(f"{sys.prefix}/lib/x"),
        }.items():
            self.write(f"class/{student}.py", f"open({path}, 'a')")
        self.grade()
        self.assertEqual((self.folder / "data/1.in").read_text(), "1\n")
        self.assertEqual(
            [name for name, why in self.reasons().items() if "Read-only" not in why], ["ann"]
        )

    @needs("cpp")
    @needs("java")
    @needs("javascript")
    def test_every_language_builds_and_none_includes_the_answer(self):
        answer = self.folder / "data/1.out"
        for name, code in {
            "c.c": "#include <stdio.h>\n"
            'int main() { int n; scanf("%d", &n); printf("%d\\n", n + 1); }',
            "js.js": "console.log(+require('fs').readFileSync(0, 'utf8') + 1)",
            "java.java": "class A { public static void main(String[] a) {"
            " System.out.println(new java.util.Scanner(System.in).nextInt() + 1); } }",
            "rust.rs": "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();"
            ' println!("{}", line.parse::<u8>().unwrap() + 1) }',
            "peek_cpp.cpp": f'int n =\n#include "{answer}"\n; int main() {{}}',
            "peek_rust.rs": f'fn main() {{ print!(include_str!("{answer}")) }}',
        }.items():
            self.write(f"class/{name}", code)
        self.grade()
        for student, reason in self.reasons().items():
            self.assertRegex(reason, "No such file" if student.startswith("peek") else r"\A\Z")
