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
# The answers overlap: A's is the input, and so is B's, but for the last two cases.
ANSWERS = {"A": [1, 2, 3, 4], "B": [1, 2, 13, 14]}
OUTPUTS = [*ANSWERS.values(), [1, 2, 3, 0], [1, 0, 0, 0], [0, 2, 13, 0], [0, 0, 0, 14], [0] * 4]
# Each program has its scores on both.
PROGRAMS = {
    f"print({outputs}[int(input()) - 1])": {
        problem: 25 * sum(map(int.__eq__, outputs, answers)) for problem, answers in ANSWERS.items()
    }
    for outputs in OUTPUTS
} | {"print(": {"A": 0, "B": 0}}
FILES = "A.py", "B.py", "A/old.py", "B/redo.py", "1.py", "最终版.py", "fliptile.py", "new.txt"


def earned(programs, problems, problem):
    """By the manual: the best of those that name the problem, or that score best on it."""

    def counts(path, scores):
        return path.split("/")[2][0] == problem or scores[problem] == max(map(scores.get, problems))

    judged = {path: PROGRAMS[code] for path, code in programs.items()}
    return max((own[problem] for path, own in judged.items() if counts(path, own)), default=0)


class Term(InFolder):
    def setUp(self):
        super().setUp()
        for problem, answers in ANSWERS.items():
            self.write(f"set/{problem}/problem.ini", "[problem]\ntime_limit = 60\n")
            for number, answer in enumerate(answers, 1):
                self.write(f"set/{problem}/{number}.in", f"{number}\n")
                self.write(f"set/{problem}/{number}.out", f"{answer}\n")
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
        problems, before = rng.choice([["A"], ["B"], ["A", "B"], ["A", "B"]]), self.book()
        flags = ["grade", *problems, "--data", "set", "--no-sandbox", "--gradebook", "term.csv"]
        roster = rng.choice(["term.csv", "class.csv", ""]) if before else "class.csv"
        flags += ["--roster", roster] if roster else []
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
        flagged, elsewhere = list(handed_in), ""
        if rng.random() < 0.15:
            self.run_interrupted(flags, rng.randint(1, 3))
        else:
            *_, elsewhere, flagged = self.judge(*flags, code=0).splitlines()
        chosen = [line for line in lines[1:] if line.endswith(f"{problem},")]

        for name, row in self.book().items():
            old, may_change = before.get(name, {}), {"学号"}
            programs = {path: code for path, code in handed_in[name].items() if ".py" in path}
            for problem in problems:
                cell, note = old.get(problem, ""), old.get(f"{problem} note", "")
                is_ours = note in ("ABSENT", "NONE")
                is_empty = not cell or (is_ours and cell == "0")
                if is_empty:
                    may_change |= {problem, f"{problem} note"}
                    self.assertTrue(is_ours or row[f"{problem} note"].startswith(note))
                if name in flagged:
                    continue
                if not (handed_in[name] or is_empty or (name, problem) in given):
                    self.assertIn(name, elsewhere)
                    continue
                wanted = given.get((name, problem), str(earned(programs, problems, problem)))
                if not any(f",{name}," in line for line in chosen):
                    self.assertEqual(row[problem], wanted, (name, problem, handed_in[name]))
                    self.checked += 1
                # Unless it is NONE, no file at all would have earned more.
                if int(row[problem]):
                    best = max((PROGRAMS[code][problem] for code in programs.values()), default=0)
                    self.assertTrue(best <= int(row[problem]) or (name, problem) in given)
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
        self.assertGreater(self.checked, 200 if EVERYTHING else 10)

    def test_a_cell_that_differs_is_flagged_on_every_run_until_it_is_emptied(self):
        flags = self.flags("A", {"李四": "print(int(input()))"})
        self.write("term.csv", "学号,姓名,a,A NOTE\n2024002.0,李四,60,抄袭\n")
        for _ in range(2):
            self.assertIn("has 60, and this run gives 100", self.judge(*flags, code=0))
            self.assertEqual(list(self.book()["李四"].values())[2:], ["60", "抄袭"])
        self.write("term.csv", "学号,姓名,a,A NOTE\n2024002.0,李四,,抄袭\n")
        self.assertIn("\n0 rows", self.judge(*flags, code=0))
        self.assertEqual(list(self.book()["李四"].values())[2:], ["100", "抄袭"])

    def marks(self, files, *flags):
        """What a run on both problems prints. A program is given by its outputs."""
        export = self.package({p: f"print({o}[int(input()) - 1])" for p, o in files.items()})
        flags = "--data", "set", "--submissions", export, "--no-sandbox", *flags
        return self.judge("grade", "A", "B", *flags, code=0)

    def test_a_program_counts_where_it_is_named_and_where_it_scores_best(self):
        files = {
            "alone/A.py": ANSWERS["A"],
            "swapped/B.py": [0, 2, 3, 4],
            "swapped/A.py": ANSWERS["B"],
            "both/A.py": [0, 0, 3, 14],
            "nothing/A.py": [0] * 4,
            "rival/A.py": ANSWERS["A"],
            "rival/B.py": [1, 0, 0, 0],
            "nameless/1.py": ANSWERS["A"],
            "stray/1.py": [0] * 4,
            "stray/A.py": [0, 0, 3, 0],
        }
        said = self.marks(files)
        for row in [
            "alone +50 +100 +0 +B: NONE no file for this problem\n",
            "swapped +87.5 +75 +100 +A: WA .*by B.py, its path names B\n",
            "both +25 +25 +25 .*B: WA .*by A.py, its path names A\n",
            "nothing +0 +0 +0 .*B: NONE no file for this problem\n",
            "rival +62.5 +100 +25 .*rival/A.py would earn 50\n",
            "nameless +50 +100 +0 +B: NONE .*1.py would earn 50\n",
            "stray +12.5 +25 +0 .*B: WA .*by 1.py\n",
            "your eye: both, nameless, rival, swapped\n",
        ]:
            self.assertRegex(said, row)

    def test_a_correction_moves_a_file_and_changes_no_filled_cell(self):
        flags = *self.flags("A", {"2024002": "print(input())"}), "--corrections", "mine.csv"
        self.write("mine.csv", "path,student,score\n")
        self.judge(*flags, code=0)
        self.write("mine.csv", "path,student,score\n2024002.py,王五\n")
        said = self.judge(*flags, code=0)
        self.assertRegex(said, "nothing handed in to this run: 2024002 李四\n0 rows")
        self.write("mine.csv", "path,student,score\n,李四,60\n")
        self.assertIn("has 100, and this run gives 60", self.judge(*flags, code=0))
        self.assertEqual([row["A"] for row in self.book().values()], ["0", "100", "100", "0"])

    def test_a_correction_that_is_ambiguous_stops_the_run(self):
        flags = self.flags("A", {"李四/a": "print(1)", "王五/a": "print(1)"})
        for lines, fault in [
            ("a.py,李四", "fits several paths"),
            ("李四/a.py,李四\n李四/a.py,王五", "is named in mine.csv, line 2 too"),
        ]:
            self.write("mine.csv", f"path,student\n{lines}")
            self.assertIn(fault, self.judge(*flags, "--corrections", "mine.csv", code=2))

    def test_the_correction_for_a_file_outranks_that_for_its_folder(self):
        flags = self.flags("A", {"x/a": "print(input())", "x/b": "print(1)"})
        self.write("mine.csv", "path,student\nx/a.py,李四\nx,王五")
        said = self.judge(*flags, "--corrections", "mine.csv", code=0)
        self.assertRegex(said, "李四 +100 .*\n.*王五 +25 ")

    def test_only_a_correction_for_the_very_file_has_it_judged_whatever_it_is(self):
        for name in ("x/b.txt", "x/target/b.py"):
            flags = *self.flags("A", {"x/a": "print(1)"}), "--corrections", "mine.csv"
            self.write(flags[5] / name, "print(input())")
            for path, score in [("x", 25), (name, 100)]:
                self.write("mine.csv", f"path,student\n{path},李四")
                self.assertRegex(self.judge(*flags, code=0), f"李四 +{score} ")

    def test_a_roster_that_is_numbered_anew_stops_the_run(self):
        self.write("term.csv", "学号,姓名\n2024002,赵六\n")
        said = self.judge(*self.flags("A", {"李四": "print(1)"}), code=2)
        self.assertIn("line 2, has 2024002 赵六, where the roster has 2024002 李四", said)
        self.assertNotIn("graded", said)

    def test_the_gradebook_is_the_roster_and_a_newcomer_gets_a_row(self):
        self.write("term.csv", "学号,姓名,A,A note\n2024.010,李四,,病假\n1.001,王五\n")
        programs = {"补交/李四": "print(1)", "孙七": "print(input())"}
        self.judge(*self.flags("A", programs, roster=None), code=0)
        self.assertEqual(
            [list(row.values()) for row in self.book().values()],
            [
                ['="2024.010"', "李四", "25", "病假; late"],
                ["1.001", "王五", "0", "ABSENT"],
                ["", "孙七", "100", "it is not on the roster"],
            ],
        )

    def test_a_gradebook_that_was_made_without_a_roster_finds_its_rows_again(self):
        names = "2024001-张三", "ann_101_9001_x", "ann_102_9002_x", "bo_103_9003_x"
        for export in (names[:1], names[1:]):
            (self.folder / "term.csv").unlink(missing_ok=True)
            for problem in PROBLEMS:
                flags = self.flags(problem, dict.fromkeys(export, "print(input())"), roster=None)
                self.assertIn("\n0 rows", self.judge(*flags, code=0))
            rows = (self.folder / "term.csv").read_text("utf-8-sig").splitlines()[1:]
            self.assertEqual([row.partition(",")[2] for row in rows], ["100,,50,"] * len(export))

    def test_blackboards_own_text_may_hold_a_program(self):
        stem = "hw_ann_attempt_2024-01-31-02-51-33"
        flags = self.flags("A", {f"{stem}_a": "print(1)"}, roster=None)
        self.write(flags[5] / f"{stem}.txt", "print(input())")
        self.assertIn(f"not judged: {stem}.txt", self.judge(*flags, code=0))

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
