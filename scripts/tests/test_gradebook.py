"""Through a whole term, a mark is right or flagged, and a filled cell stays."""

import csv
import io
import subprocess
from itertools import islice
from random import Random
from unittest.mock import patch

from marking import command
from support import EVERYTHING, HANG_GUARD, JUDGE, InFolder

NAMES = {"202401010001": "张三", "2024002": "李四", "0024003": "王五", "2024004": "赵六"}
PROBLEMS = "A", "B"
# A's answer is the input, and B's the input and 10. Each program has its scores on both.
PROGRAMS = {
    "print(int(input()))": {"A": 100, "B": 0},
    "print(int(input()) + 10)": {"A": 0, "B": 100},
    "print(1)": {"A": 50, "B": 0},
    "print(2)": {"A": 50, "B": 0},
    "print(12)": {"A": 0, "B": 50},
    "print(": {"A": 0, "B": 0},
}
FILES = "A.py", "B.py", "A/old.py", "B/redo.py", "1.py", "最终版.py", "fliptile.py", "new.txt"


class Term(InFolder):
    def setUp(self):
        super().setUp()
        for problem, added in zip(PROBLEMS, (0, 10)):
            self.write(f"set/{problem}/problem.ini", "[problem]\ntime_limit = 60\n")
            for number in (1, 2):
                self.write(f"set/{problem}/{number}.in", f"{number}\n")
                self.write(f"set/{problem}/{number}.out", f"{number + added}\n")
        rows = "".join(f"{number},{name},-\n" for number, name in NAMES.items())
        self.write("class.csv", f"学号,姓名,备注\n{rows}")

    def flags(self, problem, programs, roster="class.csv"):
        export = self.package({f"{name}.py": code for name, code in programs.items()})
        flags = (
            "grade",
            problem,
            "--data",
            "set",
            "--submissions",
            export,
            "--gradebook",
            "term.csv",
        )
        return [*flags, "--no-sandbox", *(["--roster", roster] if roster else [])]

    def book(self):
        path = self.folder / "term.csv"
        text = path.read_text("utf-8-sig") if path.exists() else ""
        return {row["姓名"]: row for row in csv.DictReader(io.StringIO(text))}

    def save_as_a_spreadsheet(self, book, rng):
        """Which drops the guard and the zeros of a number, and may add a point."""
        text, ending = io.StringIO(), rng.choice(["", ".0"])
        writer = csv.DictWriter(text, list(book["张三"]))
        writer.writeheader()
        for row in book.values():
            writer.writerow(
                {**row, "学号": row["学号"].strip('="').lstrip("0").removesuffix(".0") + ending}
            )
        self.write("term.csv", text.getvalue())

    def run_interrupted(self, flags, rows):
        whole = command.rows_as_marked

        def cut_short(*args):
            yield from islice(whole(*args), rows)
            raise KeyboardInterrupt

        with patch.object(command, "rows_as_marked", cut_short):
            self.judge(*flags, code=130)

    def mark_some(self, rng):
        """Marks random exports under random corrections, and holds the run to its promise."""
        problems, before = rng.choice([["A"], ["B"], ["A", "B"]]), self.book()
        flags = ["grade", *problems, "--data", "set", "--no-sandbox", "--gradebook", "term.csv"]
        flags += ["--roster", "term.csv" if before and rng.random() < 0.5 else "class.csv"]
        handed_in = {name: {} for name in NAMES.values()}
        for _ in range(rng.randint(1, 2)):
            files = {
                f"{name}/{file}": rng.choice(list(PROGRAMS))
                for name in rng.sample(list(handed_in), rng.randint(1, 3))
                for file in rng.sample(FILES, rng.randint(1, 3))
            }
            flags += ["--submissions", export := self.package(files)]
            for path, code in files.items():
                handed_in[path.partition("/")[0]][f"{export.name}/{path}"] = code
        name, problem = rng.choice(list(handed_in)), rng.choice(problems)
        lines, given = ["path,student,problem,score"], {}
        if rng.random() < 0.3:
            given[name, problem] = rng.choice(["0", "60", "100"])
            lines.append(f",{name},{problem},{given[name, problem]}")
        elif handed_in[name] and rng.random() < 0.5:
            path = rng.choice([path for path in handed_in[name] if path.endswith(".py")] or [""])
            lines += [f"{path},{name},{rng.choice(['', problem])},"] if path else []
        flags += ["--corrections", self.write("mine.csv", "\n".join(lines))]
        if rng.random() < 0.15:
            self.run_interrupted(flags, rng.randint(1, 3))
            flagged = list(handed_in)
        else:
            flagged = self.judge(*flags, code=0).rpartition("your eye")[2]

        for name, row in self.book().items():
            old, may_change = before.get(name, {}), {"学号"}
            for problem in problems:
                cell, note = old.get(problem, ""), old.get(f"{problem} note", "")
                is_ours = note in ("ABSENT", "NONE") and cell in ("", "0")
                if is_ours or not cell or (name, problem) in given:
                    may_change.add(problem)
                if is_ours or not note or (name, problem) in given:
                    may_change.add(f"{problem} note")
                earned = max(
                    (PROGRAMS[code][problem] for code in handed_in[name].values()), default=0
                )
                if name not in flagged and (name, problem) in given:
                    self.assertEqual(row[problem], given[name, problem])
                    judged = [code for path, code in handed_in[name].items() if ".py" in path]
                    self.assertFalse(any(PROGRAMS[c][problem] > int(row[problem]) for c in judged))
                elif name not in flagged and (earned or problem in may_change):
                    self.assertEqual(row[problem], str(earned), (name, problem, handed_in[name]))
                    self.checked += 1
            kept = old.keys() - may_change
            self.assertEqual({key: row[key] for key in kept}, {key: old[key] for key in kept})

    def test_each_mark_is_the_best_or_flagged_or_corrected_and_no_typed_cell_changes(self):
        self.checked = 0
        for seed in range(40 if EVERYTHING else 2):
            rng = Random(seed)
            (self.folder / "term.csv").unlink(missing_ok=True)
            for _ in range(5):
                with self.subTest(seed=seed):
                    self.mark_some(rng)
                book = self.book()
                self.assertEqual(list(book), list(NAMES.values()))
                self.assertEqual(book["张三"]["学号"], '="202401010001"')
                for row in rng.sample(list(book.values()), 2):
                    column = rng.choice(list(row)[2:])
                    row[column] = rng.choice(["", "", "60", "0", "免修"])
                self.save_as_a_spreadsheet(book, rng)
        self.assertGreater(self.checked, 10)

    def test_a_cell_that_differs_is_flagged_on_every_run_until_it_is_emptied(self):
        flags = self.flags("A", {"李四": "print(int(input()))"})
        self.write("term.csv", "学号,姓名,a,A NOTE\n2024002.0,李四,60,抄袭\n")
        for _ in range(2):
            self.assertIn("has 60, and this run gives 100", self.judge(*flags, code=0))
            self.assertEqual(list(self.book()["李四"].values())[2:], ["60", "抄袭"])
        self.write("term.csv", "学号,姓名,a,A NOTE\n2024002.0,李四,,抄袭\n")
        self.assertIn("\n0 rows", self.judge(*flags, code=0))
        self.assertEqual(list(self.book()["李四"].values())[2:], ["100", "抄袭"])

    def test_two_runs_at_once_lose_no_column(self):
        commands = [self.flags(problem, {"张三": "print(0)"}) for problem in PROBLEMS]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        runs = [subprocess.Popen([*JUDGE, *flags], cwd=self.folder, **quiet) for flags in commands]
        self.assertEqual([run.wait(HANG_GUARD) for run in runs], [0, 0])
        self.assertEqual([self.book()["张三"][problem] for problem in PROBLEMS], ["0", "0"])

    def test_an_error_blanks_no_mark_and_other_cells_stay_as_they_were_saved(self):
        row = "2024002,李四,'tis, 1/2 ,=SUM(1),90,good"
        self.write("term.csv", f"学号,姓名,a,b,c,A,A note\n{row}\n")
        self.write("set/A/problem.ini", "[problem]\nchecker = check.py")
        self.write("set/A/check.py", "def check(given, output, answer): 1 / 0")
        self.judge(*self.flags("A", {"李四": "print(1)"}, "term.csv"), code=2)
        self.assertEqual((self.folder / "term.csv").read_text("utf-8-sig").splitlines()[1], row)

    def test_a_problem_cannot_take_the_column_of_the_names(self):
        (self.folder / "set/A").rename(self.folder / "set/name")
        self.write("class.csv", "Name\n张三\n")
        said = self.judge(*self.flags("name", {"张三": "print(1)"}), code=2)
        self.assertIn("name is a column of the roster", said)
        self.assertNotIn("graded", said)
