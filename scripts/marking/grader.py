"""Marks one student: from the best programs to marks, doubts and the teacher's word."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from judging.files import scratch_folder
from judging.judge.suites import Suite
from judging.run.sandbox import Sandbox
from judging.run.system import end_sandboxes
from judging.verdicts import Result
from marking import doubts
from marking.best import best_programs, candidates
from marking.fates import UNPLACED, Fate, fate_of_unused, may_be_program
from marking.marks import UNGRADED, Mark, Remark, Row
from marking.table import Line, Student
from marking.trials import Bench
from marking.workspace import Workspace


def not_run(suite: Suite, verdict: str, reason: str = "") -> Mark:
    results = [Result(verdict, reason)] * len(suite.cases)
    return Mark(results, None, doubts=[reason]) if verdict == UNGRADED else Mark(results, 0)


def with_given_score(mark: Mark, problem: str, student: Student) -> Mark:
    correction = student.given_score(problem)
    if correction is None or correction.score is None:
        return mark
    text = "corrected" if mark.score is None else f"corrected from {mark.score:g}"
    remarks = [*mark.remarks, Remark(text, correction.note)]
    is_lower = correction.score < max(mark.highest, mark.score or 0)
    raised = ["the correction gives less than the program earns"] if is_lower else []
    return replace(mark, score=correction.score, remarks=remarks, doubts=raised, is_given=True)


class Marking:
    """One student's programs, judged."""

    def __init__(self, student: Student, bench: Bench) -> None:
        self.student, self.bench, self.attempts = student, bench, candidates(bench)
        self.on_time = best_programs(bench, [a for a in self.attempts if not a.is_late])
        self.best = best_programs(bench, self.attempts)
        self.unplaced: set[Line] = set()

    def counting(self, problem: str) -> Line | None:
        """The best program, and of equals one that was on time. A correction may choose others."""
        rivals = [each for each in self.attempts if each.chosen_for == problem]
        if not rivals or self.student.given_score(problem):
            rivals = [best[problem] for best in (self.on_time, self.best) if problem in best]
        return max(rivals, key=lambda each: self.bench.score(each, problem), default=None)

    def remarks_on(self, line: Line, problem: str) -> Iterator[Remark]:
        mark = self.bench.mark(line, problem)
        if line.is_late:
            yield Remark("late")
            if problem in self.on_time:
                yield Remark(f"{self.bench.score(self.on_time[problem], problem):g} was on time")
        harmful = doubts.harmful_habits(mark)
        refused = [each.name for each in mark.habits if each.forgiven and each.name not in harmful]
        if refused and mark.verdict != "CE" and not self.bench.lenient:  # which has its own note
            yield Remark(f"a real judge may refuse {', '.join(refused)}")
        if line.correction and line.correction.score is None:
            yield Remark("corrected", line.correction.note)

    def mark_of(self, attempt: Line, problem: str) -> Mark:
        mark, remarks = self.bench.mark(attempt, problem), list(self.remarks_on(attempt, problem))
        mark = replace(mark, remarks=remarks, is_by_unnamed=attempt.problem != problem)
        if attempt.problem not in (None, problem) and mark.score not in (0, 100):
            return replace(mark, doubts=[f"its path names {attempt.problem}"])
        return mark

    def with_rival(self, mark: Mark, problem: str) -> Mark:
        """Flags it if a program would earn more. Against NONE, that must name no problem."""
        highest, raised = mark.score or 0, []
        for attempt in self.attempts:
            is_rival = mark.verdict != "NONE" or attempt.problem is None
            if is_rival and self.bench.beats(attempt, problem, highest):
                highest = self.bench.score(attempt, problem)
                raised = [f"{attempt.path} would earn {highest:g}"]
        return replace(mark, highest=highest, doubts=[*mark.doubts, *raised])

    def unjudged(self, problem: str) -> list[Line]:
        """The files that may hold a better program. An export without a source is all such."""
        lines, tried = self.student.lines, set(self.attempts)
        tried.update(line for each in self.bench.programs for line in self.bench.included_by(each))
        with_work = {line.batch for line in lines if line.is_work}

        def is_suspect(line: Line) -> bool:
            is_named_so = line.problem == problem and problem not in self.best
            stands_alone = is_named_so or line.batch not in with_work
            return may_be_program(line) or (
                stands_alone and not (line.passed_over or line.file.copy)
            )

        return [line for line in lines if line not in tried and is_suspect(line)]

    def mark(self, problem: str) -> Mark:
        suite, lines = self.bench.suites[problem], self.student.lines
        if attempt := self.counting(problem):
            mark = self.mark_of(attempt, problem)
        else:
            mark = not_run(suite, "NONE", "no file for this problem")
        if mark.score == 100:
            return mark
        mark = self.with_rival(mark, problem)
        raised = [*mark.doubts, *doubts.doubts_of_habits(self.bench, self.attempts, problem)]
        unjudged = self.unjudged(problem)
        if not self.student.given_score(problem):
            self.unplaced.update(filter(may_be_program, unjudged))
        our_faults = (doubts.fault_of(line) for line in unjudged if line.file.our_fault)
        if error := self.bench.errors.get(problem) or next(our_faults, ""):
            return not_run(suite, UNGRADED, error)
        if any(line.is_work for line in lines):
            raised += doubts.doubts_of_unjudged(unjudged)
        else:
            raised.append(doubts.why_no_program(lines))
        if raised and not attempt:
            raised = ["; ".join(raised)]
            mark = replace(mark, results=not_run(suite, "NONE", raised[0]).results)
        return replace(mark, doubts=raised)

    def fates(self) -> dict[str, Fate]:
        """By path. Each kind outranks those before it."""
        fates = {line: fate_of_unused(line) for line in self.student.lines}
        fates.update(dict.fromkeys(self.unplaced, Fate(UNPLACED)))
        for attempt, problem, _ in self.bench.results:
            fates[attempt] = Fate("another attempt", attempt.problem or problem)
        marked = {each: problem for problem in self.best if (each := self.counting(problem))}
        for attempt, problem in marked.items():
            used = Fate("used by a marked file", problem)
            fates.update(dict.fromkeys(self.bench.included_by(attempt), used))
        fates.update({each: Fate("marked", problem) for each, problem in marked.items()})
        return {line.path: fate for line, fate in fates.items()}


@dataclass(frozen=True)
class Grader:
    suites: Mapping[str, Suite]  # by problem
    sandbox: Sandbox | None
    lenient: bool
    scratch: Path

    def judged_row(self, student: Student, home: Path) -> Row:
        code = [line for line in student.lines if line.file.copy and not line.passed_over]
        bench = Bench(self.suites, Workspace(code, home), self.sandbox, self.lenient, self.scratch)
        marking = Marking(student, bench)
        marks = list(map(marking.mark, self.suites))
        crowded = list(doubts.doubts_of_crowded_entries(bench))
        return Row(student.name, marks, crowded, marking.fates(), None, bench.may_be_the_machine)

    def unjudged_row(self, student: Student, verdict: str, reason: str = "") -> Row:
        marks = [not_run(suite, verdict, reason) for suite in self.suites.values()]
        return Row(student.name, marks, may_be_the_machine=verdict == UNGRADED)

    def row(self, student: Student) -> Row:
        row = self.unjudged_row(student, "ABSENT")
        try:
            if student.lines:
                with scratch_folder(self.scratch) as home:
                    row = self.judged_row(student, home)
        except Exception as error:  # whatever it is, it is no 0, and stops nobody else
            row = self.unjudged_row(student, UNGRADED, str(error) or repr(error))
        finally:
            end_sandboxes()
        marks = [with_given_score(*pair, student) for pair in zip(row.marks, self.suites)]
        is_settled = all(mark.is_given for mark in marks)
        raised = [] if is_settled else list(dict.fromkeys([*student.doubts, *row.doubts]))
        return replace(row, marks=marks, doubts=raised, enrolled=student.enrolled)
