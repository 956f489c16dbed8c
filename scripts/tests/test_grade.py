"""A class as it is really handed in, and what its code must not be able to do."""

import csv
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

from judging.build.programs import build
from judging.cache import cached_file
from judging.files import write
from support import HANG_GUARD, JUDGE, InFolder, needs, needs_sandbox, slow

RIGHT = "print(int(input()) + 1)"
ONCE = "import os, time\nif not os.path.exists({0!r}): open({0!r}, 'w'); {1}\n" + RIGHT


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
            "two/b.py": RIGHT + " # another",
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
            **dict.fromkeys(("张三", "李四", "王五", "two"), "100 AC 3 3 AC AC AC"),
            **dict.fromkeys(("report", "empty"), "0 NONE 0 3 NONE NONE NONE"),
        }
        self.assertEqual(self.rows(), wanted)
        reasons = self.reasons()
        for student, reason in {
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
        self.assertEqual(self.rows()["ann"][:6], " ERROR")
        self.assertIn("--no-sandbox", self.grade(code=2, env={"PATH": str(self.folder)}))
        (self.folder / "class/ann.cpp").unlink()
        self.write("class/ann.py", "print('x')")
        self.write("class/bo.py", RIGHT)
        self.write("check.py", "def check(given, output, answer): int(output)")
        self.assertIn("ann could not", self.grade("--no-sandbox", "--checker", "check.py", code=2))
        self.assertEqual([self.rows()[name][:6] for name in ("ann", "bo")], [" ERROR", "100 AC"])

    def test_our_own_files_are_no_students_and_the_same_command_gives_the_same_marks(self):
        for name in ("ann", "bo"):
            self.write(f"class/{name}/{name}.py", RIGHT)
        self.write("class/cy.py", RIGHT)
        outputs = ("--csv", "class/m.txt", "--feedback", "class/back", "--no-sandbox")
        command = ("grade", "--data", "data", "--submissions", "class", *outputs)
        first = self.judge(*command, code=0)
        self.assertEqual(self.judge(*command, code=0), first)
        self.assertRegex(first, r"passed\n(\w+ +100 .*\n){3}0 rows")

    def test_an_output_with_other_content_is_kept_for_good(self):
        self.write("class/ann.py", RIGHT)
        self.write("marks.kept1.csv", "an earlier one")
        self.write("marks.csv", "ann,100 on appeal")
        self.write("back/ann.feedback.txt", "well done")
        flags = "--no-sandbox", "--feedback", "back"
        self.assertIn("marks.csv is kept as marks.kept2.csv", self.grade(*flags))
        self.assertNotIn("is kept", self.grade(*flags))
        kept = [path.read_text() for path in sorted(self.folder.rglob("*.kept*"))]
        self.assertEqual(kept, ["well done", "an earlier one", "ann,100 on appeal"])

    def test_a_failed_write_leaves_the_old_file(self):
        path = self.write("marks.csv", "old")
        with self.assertRaises(KeyboardInterrupt), patch("os.fsync", side_effect=KeyboardInterrupt):
            write(path, b"half")
        self.assertEqual((path.read_text(), len(list(self.folder.glob("*marks*")))), ("old", 1))

    def test_data_that_changes_during_the_run_costs_nobody_a_point(self):
        self.write("class/ann.py", f"open({str(self.folder / 'data/2.out')!r}, 'w')\n{RIGHT}")
        self.write("class/bo.py", RIGHT)
        self.grade("--no-sandbox", "--jobs", "1")
        self.assertEqual((self.folder / "data/2.out").read_text(), "")
        self.assertEqual([row[:6] for row in self.rows().values()], ["score ", "100 AC", "100 AC"])

    def test_what_the_machine_may_have_caused_is_run_again(self):
        self.write("class/bo.py", ONCE.format(str(self.folder / "b"), "os.kill(os.getpid(), 9)"))
        self.write("class/di.py", ONCE.format(str(self.folder / "d"), "os.kill(os.getpid(), 15)"))
        self.write("class/cy.py", ONCE.format(str(self.folder / "c"), "1 / 0"))
        self.grade("--no-sandbox")
        self.assertEqual(
            [self.rows()[name][:6] for name in ("bo", "cy", "di")], ["100 AC", "66.67 ", "100 AC"]
        )

    @slow
    def test_a_failure_by_the_clock_alone_is_run_again(self):
        self.write("class/ann.py", ONCE.format(str(self.folder / "a"), "time.sleep(99)"))
        self.grade("--no-sandbox", "--time-limit", "0.5")
        self.assertEqual(self.rows()["ann"][:6], "100 AC")

    def test_a_compiler_out_of_room_is_no_compile_error_now_or_later(self):
        script = f"[ $1 = --version ] && echo {id(self)}-{os.getpid()} && exit\n"
        script += '[ "$FAIL" ] && echo "ann.py:1: $FAIL" >&2 && exit 1\n'
        wrapper = self.write(
            "python", f'#!/bin/sh\n[ $1 = -X ] && exit 1\n{script}exec {sys.executable} "$@"'
        )
        wrapper.chmod(0o755)
        self.write("class/ann.py", RIGHT)
        for fault in ("virtual memory exhausted", "Cannot create temporary file in C:"):
            self.grade("--no-sandbox", code=2, env={"PYTHON": str(wrapper), "FAIL": fault})
            self.assertEqual(self.rows()["ann"][:6], " ERROR")
        self.grade("--no-sandbox", env={"PYTHON": str(wrapper)})
        self.assertEqual(self.rows()["ann"][:6], "100 AC")

    def test_a_compile_error_is_the_students_whatever_its_words_and_names_its_reason(self):
        self.write("class/ann.py", 'print "out of memory"')
        self.write("class/bo.rs", 'compile_error!("no space left: out of memory"); fn main() {}')
        said = self.grade("--no-sandbox")
        self.assertRegex(said, r"ann +0 +CE +0/3 +SyntaxError: .*\nbo +0 +CE")
        self.assertIn('File "ann.py", line 1', self.reasons()["ann"])

    def test_python_is_read_in_the_encoding_that_it_names(self):
        for encoding in ("cp932", "big5"):
            code = f"# coding: {encoding}\nassert '合計' == '\\u5408\\u8a08'\n{RIGHT}"
            self.write(f"class/in_{encoding}.py", code.encode(encoding))
        self.grade("--no-sandbox")
        self.assertFalse(any(self.reasons().values()))

    def test_a_damaged_cache_costs_nobody_a_point(self):
        source = self.write("class/ann.py", f"{RIGHT}  # {self.folder}")
        (build(source).built / "__main__.py").write_text("")
        # This one removes its own build while it is judged, as `cargo clean` would.
        remove = "import shutil; shutil.rmtree(os.path.dirname(__file__))"
        self.write("class/bo.py", ONCE.format(str(self.folder / "b"), remove))
        self.grade("--no-sandbox")
        self.assertFalse(any(self.reasons().values()))
        answer = cached_file(self.folder / "answer", lambda: b"4000")
        answer.write_text("40")
        self.assertEqual(cached_file(answer, lambda: b"4000").read_text(), "4000")

    def test_feedback(self):
        self.write("class/ann.py", "n = int(input('请输入\\x1b')); print(n + 1)")
        self.grade("--no-sandbox", "--feedback", "back")
        page = (self.folder / "back/ann.feedback.txt").read_text("utf-8-sig")
        for part in (
            "3  WA",
            "Input:\n    1\n",
            "Expected output:\n    2\n",
            "Your output:\n    请输入\\x1b2\n",
            "不要输出",
            "no prompt",
        ):
            self.assertIn(part, page)

    def test_feedback_shows_the_case_that_failed(self):
        self.write("class/ann.py", "print(min(int(input()) + 1, 3))")
        self.grade("--no-sandbox", "--feedback", "back")
        page = (self.folder / "back/ann.feedback.txt").read_text("utf-8-sig")
        self.assertRegex(page, r"(?s)Input:\n    3\n.*Expected output:\n    4\n.*output:\n    3\n")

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


class SeveralProblems(Graded):
    def test_each_file_finds_its_problem(self):
        for problem, answers in {"double": (6, 8), "square": (9, 16)}.items():
            for given, answer in zip((3, 4), answers):
                self.write(f"set/{problem}/{given}.in", f"{given}\n")
                self.write(f"set/{problem}/{given}.out", f"{answer}\n")
        double, square = "print(2 * int(input()))", "print(int(input()) ** 2)"
        for name, code in {
            "class/named/Double.py": double,
            "class/named/square/main.py": "print(9)",
            "class/numbered/1.py": square,
            "class/numbered/作业二.py": double,
            "class/half/double.py": double,
            "class/left/1.py": square,
            "class/left/2.py": "print(",
            "class/lost/1.py": "print(0)",
            "class/twice/1.py": double,
            "class/twice/2.py": "print(6)",
            "class/张三_double.py": double,
            "class/张三_square.py": "print(0)",
            "late/张三.py": square,
        }.items():
            self.write(name, code)
        self.flags[2:3] = "set", "double", "square"
        out = self.grade("--no-sandbox", "--submissions", "late", "--time-limit", "60")
        wanted = {
            "student": "score double square note",
            "half": "50 100 0 square: NONE no file for this problem",
            "left": "50 0 100 double: CE",
            "lost": "0 0 0 double: WA",
            "named": "75 100 50 square: WA 4: line 1",
            "numbered": "100 100 100 ",
            "twice": "50 100 0 class/twice holds several programs",
            "张三": "100 100 100 square: late, 0 was on time",
        }
        rows = self.rows()
        self.assertEqual({name: rows[name][: len(wanted.get(name, ""))] for name in rows}, wanted)
        self.assertTrue(out.endswith("1 row needs your eye: twice\n"), out)


class TeachersWord(InFolder):
    ADD, MUL = "print(int(input()) + 1)", "print(int(input()) * 3)"

    def setUp(self):
        super().setUp()
        for problem, answer in (("add", 3), ("mul", 6)):
            self.write(f"data/{problem}/1.in", "2\n")
            self.write(f"data/{problem}/1.out", f"{answer}\n")

    def grade(self, *flags, problems=("add", "mul"), code=0):
        flags += ("--data", "data", "--submissions", "hw", "--no-sandbox", "--time-limit", 60)
        return self.judge("grade", *problems, *flags, code=code)

    def table(self, name):
        return (self.folder / name).read_text("utf-8-sig").splitlines()

    def test_corrections_settle_the_rows_and_the_gradebook_grows(self):
        self.write(
            "class.csv", "2024级\n学号/工号,姓名,备注\n001,张三,=1+1\n002,李四,-5\n003,王五\n"
        )
        for name, code in {
            "zs/add.py": self.ADD,
            "zs/mul.txt": self.MUL,
            "李四/add.py": self.ADD,
            "李四/add(1).py": "print(0)",
            "李四/mul.py": "from tripling import triple\ntriple()",
            "李四/tripling.py": f"def triple(): {self.MUL}",
            "李四/.vscode/a.json": "",
            "补交/王五_add.py": self.ADD,
        }.items():
            self.write(f"hw/{name}", code)
        flags = "--roster", "class.csv", "--files", "files.csv", "--gradebook", "term.csv"
        self.assertIn("1 row needs your eye: zs\n", self.grade(*flags))
        self.assertEqual(
            self.table("files.csv"),
            [
                "path,student,problem,status",
                "hw/zs/add.py,zs,add,marked",
                "hw/zs/mul.txt,zs,,unplaced",
                "hw/李四/.vscode,002 李四,,passed over: litter",
                "hw/李四/add(1).py,002 李四,add,another attempt",
                "hw/李四/add.py,002 李四,add,marked",
                "hw/李四/mul.py,002 李四,mul,marked",
                "hw/李四/tripling.py,002 李四,mul,used by a marked file",
                "hw/补交/王五_add.py,003 王五,add,marked",
            ],
        )
        corrections = "zs,张三,,,\n,张三,mul,60,=appeal\n"
        self.write("mine.csv", ("path,student,problem,score,note\n" + corrections).encode("gbk"))
        self.assertIn("\n0 rows need your eye\n", self.grade(*flags, "--corrections", "mine.csv"))
        gradebook = [
            "2024级",
            "学号/工号,姓名,备注,add,add note,mul,mul note",
            '"=""001""",张三,\'=1+1,100,corrected,60,corrected from 0: =appeal',
            '"=""002""",李四,-5,100,,100,',
            '"=""003""",王五,,100,late,0,NONE',
        ]
        self.assertEqual(self.table("term.csv"), gradebook)

        self.write("hw/补交/王五_mul.py", self.MUL)
        self.write("mine.csv", "student,score\n001,60\n")
        flags = "--roster", "term.csv", "--gradebook", "term.csv", "--corrections", "mine.csv"
        self.grade(*flags, problems=["mul"])
        gradebook[-1] = '"=""003""",王五,,100,late,100,late'
        self.assertEqual(self.table("term.csv"), gradebook)

    def test_a_bad_correction_is_refused_with_its_line_before_any_marking(self):
        self.write("hw/ann.py", self.ADD)
        for line, reason in {
            ",ann,add,SCORE,": "the score must be a number",
            ",ann,add,nan,": "the score must be a number",
            ",ann,,50,": "the problem must be one of add, mul",
            ",ann,add,,fine": "it needs a path, or a student and a score",
            ",bo,add,50,": "there is no student bo",
            ",ann,add,50,good,but late": "'but late' stands under none",
        }.items():
            self.write("mine.csv", f"path,student,problem,score,note\n{line}\n")
            out = self.grade("--corrections", "mine.csv", code=2)
            self.assertRegex(out, rf"\Aerror: mine.csv, line 2: {reason}")
        self.assertIn("different files", self.grade("--corrections", "a", "--files", "a", code=2))

    def test_a_wrong_name_costs_no_point(self):
        self.write("hw/ann/add.py", self.MUL)
        self.write("hw/bo/mul.py", self.ADD)
        self.write("hw/cy/mul.py", self.MUL)
        self.assertRegex(self.grade(), r"(?s)ann +50 +0 +100 .*bo +50 +100 +0 .*\n0 rows")
        self.assertRegex(self.grade(problems=["add"]), r"(?s)bo +100 .*cy +0 +NONE .*\n0 rows")

    def test_the_named_program_wins_a_tie(self):
        self.write("hw/ann/add.py", "print(")
        self.write("hw/ann/notes.py", "print(0)")
        self.write("hw/bo.py", self.ADD)
        self.assertRegex(self.grade(problems=["add"]), "ann +0 +CE")

    def test_a_program_is_tried_elsewhere_unless_it_earns_over_half_of_its_own_problem(self):
        for problem, answers in (("add", (3, 4)), ("mul", (3, 9))):
            for given, answer in zip((2, 3), answers):
                self.write(f"data/{problem}/{given - 1}.in", f"{given}\n")
                self.write(f"data/{problem}/{given - 1}.out", f"{answer}\n")
        for student, code in (("ann", self.ADD), ("bo", "print(6 * int(input()) - 9)")):
            self.write(f"hw/{student}/add.py", "print(0)")
            self.write(f"hw/{student}/mul.py", code)
        self.assertRegex(self.grade(), r"ann +75 +100 +50 .*\nbo +50 +0 +100 ")

    def test_what_may_hold_a_better_program_is_flagged_until_the_mark_is_full(self):
        flags = "--roster", self.write("class.csv", "name\nann\n")
        for name in (
            "b.txt",
            "checker.txt",
            "cmake2.txt",
            "mul/b.pas",
            "b.zip",
            "b.cpp",
            "Debug/b.py",
        ):
            with self.subTest(name):
                other = self.write(f"hw/ann/{name}", "print(3)")
                self.write("hw/ann/add.py", "print(0)")
                said = self.grade(*flags, problems=["add"])
                self.assertRegex(said, rf"ann +0 .*{name}.*\n(.*\n)*1 row needs")
                self.write("hw/ann/add.py", self.ADD)
                self.assertIn("\n0 rows", self.grade(*flags, problems=["add"]))
                other.unlink()

    def test_a_folder_that_may_be_a_class_is_flagged_and_nothing_is_proposed(self):
        for name in ("Monday/ann", "Monday/bo", "Tuesday/ann", "Tuesday/cy", "补交/di", "ed"):
            self.write(f"hw/{name}.py", f"{self.ADD} # {name}")
        said = self.grade(problems=["add"])
        self.assertIn("3 rows need your eye: Monday, Tuesday, 补交", said)
        self.assertNotRegex(said, "{class}|path,student")
        layouts = "补交/{student}", "{class}/{student}", "{student}"
        said = self.grade(*(f"--layout={each}" for each in layouts), problems=["add"])
        rows = re.findall(r"(?m)^(\S.*?) +100 +AC +1/1 *(.*)", said)
        wanted = ["ann [Monday]", "ann [Tuesday]", "bo", "cy", "di late", "ed"]
        self.assertEqual([" ".join(row).strip() for row in rows], wanted)
        self.assertIn("\n0 rows", said)

    def test_the_best_program_counts_and_a_correction_that_gives_less_is_flagged(self):
        for name in ("hw/ann", "qq/bo", "hw/cy", "qq/cy"):
            self.write(f"{name}.py", self.ADD)
        for name in ("qq/ann", "hw/bo"):
            self.write(f"{name}.py", "print(0)")
        flags = "grade", "add", "--data", "data", "--no-sandbox"
        flags += "--submissions", "hw", "--submissions", "qq"
        said = self.judge(*flags, code=0)
        self.assertRegex(said, r"ann +100 .*1/1\nbo +100 .*late; 0 was on time\ncy +100 .*1/1\n")
        self.write(
            "mine.csv", "path,student,problem,score\nhw/bo.py,bo,add\n,cy,add,60\nqq/ann.py,ann"
        )
        said = self.judge(*flags, "--corrections", "mine.csv", code=0)
        self.assertRegex(said, r"ann +100 .*\nbo +0 .*qq/bo.py would earn 100\ncy +60 ")
        self.assertIn("2 rows need your eye: bo, cy", said)

    def test_a_latecomers_run_leaves_the_others_feedback_alone(self):
        flags = "--roster", self.write("class.csv", "name\nann\nbo\n"), "--feedback", "back"
        for student in ("ann", "bo"):
            source = self.write(f"hw/{student}.py", self.ADD)
            self.grade(*flags, problems=["add"])
            source.unlink()
        pages = [page.read_text("utf-8") for page in (self.folder / "back").iterdir()]
        self.assertEqual(["Score: 100" in page for page in pages], [True, True])

    def test_a_note_stays_out_of_the_feedback_and_all_faulty_lines_come_at_once(self):
        self.write("hw/ann.py", self.ADD)
        self.write(
            "mine.csv", "path,student,problem,score,note\nann.py,,,,own\n,ann,add,0,copied\n"
        )
        self.assertIn("copied", self.grade("--corrections", "mine.csv", "--feedback", "back"))
        page = (self.folder / "back/ann.feedback.txt").read_text("utf-8")
        self.assertEqual(re.findall("corrected.*", page), ["corrected", "corrected from 100"])
        self.write(
            "mine.csv", "path,student,problem,score\n,bo,add,1\n,ann,add,1\nx,ann\n,ann,z,1\n"
        )
        said = self.grade("--corrections", "mine.csv", code=2)
        self.assertEqual(re.findall(r"line (\d)", said), ["2", "4", "5"])

    def test_a_case_that_nearly_everyone_fails_is_named(self):
        self.write("data/add/stale.in", "3\n")
        self.write("data/add/stale.out", "5\n")
        for student in ("ann", "bo", "cy"):
            self.write(f"hw/{student}.py", self.ADD)
        self.assertRegex(self.grade(problems=["add"]), "nearly everyone fails .*: stale\n")

    def test_an_unplaced_file_is_never_followed_by_an_all_clear(self):
        self.write("hw/answers/ann/add.py", self.ADD)
        self.write("hw/bo.py", self.ADD)
        out = self.grade("--layout", "answers/{student}")
        self.assertIn("unplaced: hw/bo.py", out)
        self.assertNotIn("0 rows", out)

    @slow
    def test_only_so_many_of_a_students_programs_are_built(self):
        self.write("hw/ann/add.py", "print(0)")
        self.write("hw/bo/add.py", self.ADD)
        ran = self.folder / "ran"
        for number in range(300):
            self.write(f"hw/ann/practice/ex{number}.py", f"open({str(ran)!r}, 'a').write('x')")
        self.assertRegex(self.grade(problems=["add"]), r"ann +0 .*not judged: practice")
        self.assertEqual(ran.read_text(), "x" * 19)

    def test_the_folder_of_data_may_be_named_and_one_file_name_for_all_is_noted(self):
        self.write("hw/ann.py", self.ADD)
        flags = "--submissions", "hw", "--no-sandbox"
        self.assertRegex(
            self.judge("grade", "add", "--data", "data/add", *flags, code=0), "ann +100"
        )
        self.assertIn("a problem.ini with file_io", self.grade("--file-io", "add"))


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

    def test_no_case_and_no_student_finds_what_another_left_in_tmp(self):
        for student in ("ann", "bo"):
            self.write(f"class/{student}.py", f"open('/tmp/scratch', 'x')\n{RIGHT}")
        self.grade()
        self.assertEqual(self.reasons(), {"ann": "", "bo": ""})

    def test_temporary_files_processes_and_a_shim_work(self):
        pool = "import multiprocessing as m\nif __name__ == '__main__':\n m.Pool(2).map(abs, [1])"
        self.write("class/ann.py", f"{pool}\n open('/tmp/x', 'w')\n {RIGHT}")
        shim = self.write("shims/python", f'#!/usr/bin/env bash\nexec {sys.executable} "$@"')
        shim.chmod(0o755)
        self.grade(env={"PYTHON": str(shim)})
        self.assertEqual(self.reasons(), {"ann": ""})

    @needs("java")
    @slow
    def test_a_linked_jdk(self):
        for tool in ("java", "javac"):
            (self.folder / f"hop_{tool}").symlink_to(shutil.which(tool))
            (self.folder / tool).symlink_to(self.folder / f"hop_{tool}")
        code = "class A { public static void main(String[] a) { System.out.println(2); } }"
        self.write("class/ann.java", code)
        self.grade(env={tool.upper(): str(self.folder / tool) for tool in ("java", "javac")})
        self.assertEqual(self.rows()["ann"], "33.33 WA 1 3 AC WA WA")

    @needs("c")
    def test_a_students_headers_come_along_and_nobody_elses(self):
        main = '#include "{}"\nint main() {{ int n; scanf("%d", &n); printf("%d\\n", n + 1); }}'
        self.write("class/ann/include/u.h", "#include <stdio.h>".encode("utf-16"))
        self.write("class/ann/src/main.c", main.format("../include/u.h"))
        self.write("class/bo/main.c", main.format("../ann/include/u.h"))
        self.grade()
        self.assertEqual([row[:4] for row in self.rows().values()][1:], ["100 ", "0 CE"])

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
    @slow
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
