"""Scores, each worked out by hand from the rules of the package's own judge."""

from judging.judge.scores import score_of
from judging.verdicts import JudgeError, Result
from support import InFolder


def cases(*names):
    return {f"{name}.{end}": "" for name in names for end in ("in", "out")}


def listed(*numbers):
    return "cases: [" + ", ".join(f"{{input: {n}.in, output: {n}.out}}" for n in numbers) + "]"


def hydro(*subtasks):
    return {
        **cases(1, 2, 3),
        "config.yaml": "subtasks:\n" + "".join(f"- {{{s}}}\n" for s in subtasks),
    }


def luogu(*entries):
    lines = (f"{n}.in: {{{entry}}}\n" for n, entry in enumerate(entries, 1))
    return {**cases(1, 2, 3), "config.yml": "".join(lines)}


class Subtasks(InFolder):
    def scores(self, files, failure=None):
        """With no case failed, then with each one alone."""
        suite, failure = self.suite(files), failure or Result("WA")
        names = [trial.name for trial in suite.cases]
        outcomes = (
            [failure if n == wrong else Result("AC") for n in names] for wrong in ("", *names)
        )
        return [score_of(suite.subtasks, names, results).percent for results in outcomes]

    def test_ours(self):
        ini = "[subtask a]\ncases = 1\npoints = 1\n[subtask b]\ncases = [12]\npoints = 3\n"
        self.assertEqual(self.scores({**cases(1, 2, 3), "problem.ini": ini}), [100, 0, 25, 100])
        self.assertIn("no points: 3", self.suite({**cases(1, 2, 3), "problem.ini": ini}).notes[0])

    def test_without_subtasks_every_case_counts_the_same(self):
        for rules in (
            {},
            {"config.yaml": "time: 1s"},
            {"config.yaml": listed(1, 2, 3)},
            luogu("timeLimit: 5"),
        ):
            self.assertEqual(self.scores({**cases(1, 2, 3), **rules}), [100, 66.67, 66.67, 66.67])

    def test_hydros_kinds(self):
        for kind, scores in {
            "": [100, 70, 30, 30],
            "type: sum,": [100, 70, 65, 65],
            "type: max,": [100, 70, 100, 100],
            "if: [1],": [100, 0, 30, 30],
        }.items():
            files = hydro(f"score: 30, {listed(1)}", f"{kind} {listed(2, 3)}")
            self.assertEqual(self.scores(files), scores, kind)

    def test_hydro_shares_out_whole_points_and_passes_a_failure_down_a_chain(self):
        files = hydro(
            f"id: 7, if: [8], {listed(1)}", f"id: 8, if: [9], {listed(2)}", f"id: 9, {listed(3)}"
        )
        self.assertEqual(self.scores(files), [100, 67, 34, 0])
        with self.assertRaisesRegex(JudgeError, "needs 5, which does not exist"):
            self.suite(hydro(f"if: [5], {listed(1)}"))

    def test_hydro_reads_subtasks_from_names(self):
        files = {**cases("1-1", "2-1", "2-2"), "config.yaml": "subtasks: [{id: 1, score: 20}]"}
        self.assertEqual(self.scores(files), [100, 80, 20, 20])

    def test_a_shared_case_is_run_again_only_under_other_limits(self):
        suite = self.suite(hydro(listed(1), listed(1, 2), f"time: 9s, {listed(1)}"))
        seconds = {trial.name: trial.limits.seconds for trial in suite.cases}
        self.assertEqual(seconds, {"1": 1, "2": 1, "1@3": 9})

    def test_cases_replace_subtasks(self):
        suite = self.suite({**cases(1, 2), "config.yaml": f"{listed(1)}\nsubtasks:\n- {listed(2)}"})
        self.assertEqual([trial.name for trial in suite.cases], ["1"])

    def test_partial_credit_is_rounded_down(self):
        files = hydro(f"score: 25, {listed(1)}", listed(2, 3))
        self.assertEqual(self.scores(files, Result("WA", partial=0.5)), [100, 87, 62, 62])

    def test_partial_credit_counts_without_subtasks(self):
        self.assertEqual(self.scores(cases(1, 2), Result("WA", partial=0.5)), [100, 75, 75])

    def test_one_case_of_a_max_subtask_is_enough_for_those_that_need_it(self):
        files = hydro(f"id: 1, type: max, {listed(1, 2)}", f"if: [1], {listed(3)}")
        self.assertEqual(self.scores(files), [100, 100, 100, 50])

    def test_luogus(self):
        for points, scores in {
            (30, 35, 35): [100, 70, 65, 65],
            (30, 70, 70): [100, 70, 30, 30],
        }.items():
            files = luogu(*(f"score: {p}, subtaskId: {s}" for p, s in zip(points, (1, 2, 2))))
            self.assertEqual(self.scores(files), scores)
        self.assertEqual(self.scores(luogu("score: 50")), [100, 50, 75, 75])

    def test_test_prints_the_score_and_grade_records_it(self):
        data = self.package({**hydro(f"score: 30, {listed(1)}", listed(2, 3)), "3.out": "x"})
        self.write("class/ann.py", "")
        flags = ("--data", data, "--time-limit", "60")
        out = self.judge("test", *flags, "--solution", "class/ann.py", code=1)
        self.assertIn("subtask 1: 30 of 30\nsubtask 2: 0 of 70\nscore: 30\n", out)
        self.assertNotIn(
            "score", self.judge("test", *flags, "--command", "true", "--case", "1", code=0)
        )
        self.judge(
            "grade", *flags, "--submissions", "class", "--no-sandbox", "--csv", "m.csv", code=0
        )
        self.assertIn("ann,30,WA,2,3", (self.folder / "m.csv").read_text("utf-8"))
