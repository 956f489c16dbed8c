"""Marks one student: chooses a file for each problem, builds it, and runs the cases."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from judging.build.hints import habits_in
from judging.build.lenient import build_leniently
from judging.build.programs import build
from judging.encoding import source_text
from judging.homework.work import Attempt, Work
from judging.judge.marks import UNGRADED, Mark, Row
from judging.judge.scores import score_of
from judging.judge.suites import Suite
from judging.run.program import Program
from judging.run.sandbox import Sandbox
from judging.verdicts import CompileError, JudgeError, Result


def unrun(suite: Suite, verdict: str, reason: str) -> Mark:
    return Mark([Result(verdict, reason)] * len(suite.cases), None if verdict == UNGRADED else 0)


def listing(attempts: Sequence[Attempt]) -> str:
    return ", ".join(attempt.shown for attempt in attempts[:5]) + ", ..." * (len(attempts) > 5)


def fingerprint(attempt: Attempt) -> str:
    return hashlib.sha256(source_text(attempt.source).strip().encode(errors="replace")).hexdigest()


def standing(attempt: Attempt) -> tuple[object, ...]:
    return attempt.whole, attempt.age, bool(attempt.problem), attempt.named_exactly


@dataclass
class Grader:
    suites: Sequence[Suite]
    sandbox: Sandbox | None
    lenient: bool
    scratch: Path
    # For the student at hand.
    programs: dict[Attempt, Program | str] = field(default_factory=dict)
    unsure_probes: int = 0

    def built(self, attempt: Attempt) -> Program | str:
        """The program, or the compiler's message."""
        if attempt not in self.programs:
            try:
                builder = build_leniently if self.lenient else build
                self.programs[attempt] = builder(attempt.source, self.sandbox, attempt.among)
            except CompileError as error:
                self.programs[attempt] = str(error)
        return self.programs[attempt]

    def passes_first_case(self, attempt: Attempt, suite: Suite) -> bool:
        if isinstance(program := self.built(attempt), str):
            return False
        result = suite.cases[0].judge(program, self.scratch)
        self.unsure_probes += result.may_be_the_machine
        return result.passed

    def sorted_out(self, work: Work) -> tuple[list[list[Attempt]], list[Attempt]]:
        """For each problem, the files that may be its program; and those that fit none."""
        names = [suite.problem.name for suite in self.suites]
        if len(names) == len(work.attempts) == 1:
            return [work.attempts], []
        claims = [[each for each in work.attempts if each.problem == name] for name in names]
        nameless = [each for each in work.attempts if not each.problem]
        nameless = [each for each in nameless if each.whole] or nameless * (not any(claims))
        if len(names) == 1:
            return [claims[0] + nameless], []

        strays: list[Attempt] = []
        for attempt in nameless:
            fits = [
                claim
                for claim, suite in zip(claims, self.suites)
                if all(standing(attempt) >= standing(rival) or not rival.problem for rival in claim)
                and self.passes_first_case(attempt, suite)
            ]
            (fits[0] if len(fits) == 1 else strays).append(attempt)
        return claims, strays

    def chosen(self, claims: list[Attempt], suite: Suite) -> list[Attempt]:
        """The latest and best named. More than one means that nothing tells them apart."""
        best = max(map(standing, claims), default=None)
        tied = list({fingerprint(a): a for a in claims if standing(a) == best}.values())
        if len(tied) > 1:
            return [attempt for attempt in tied if self.passes_first_case(attempt, suite)] or tied
        return tied

    def judged(self, attempt: Attempt, suite: Suite) -> Mark:
        if isinstance(program := self.built(attempt), str):
            mark, said = unrun(suite, "CE", program), program
        else:
            results = [case.judge(program, self.scratch) for case in suite.cases]
            score = score_of(suite.subtasks, [case.name for case in suite.cases], results)
            mark, said = Mark(results, score.percent, build_note=program.note), program.warnings
        habits = habits_in(source_text(attempt.source), said, bool(suite.problem.rules.file_io))
        return replace(mark, file=attempt.shown, fingerprint=fingerprint(attempt), habits=habits)

    def mark(self, work: Work, suite: Suite, claims: list[Attempt], strays: list[Attempt]) -> Mark:
        latest = max((attempt.age[0] for attempt in claims), default=-1)
        faults = [fault for fault in work.faults if fault.batch >= latest]
        for fault in (fault for fault in faults if fault.ours):
            return unrun(suite, UNGRADED, fault.reason)
        reasons = [fault.reason for fault in faults]
        chosen = self.chosen(claims, suite)
        if len(chosen) == 1:
            rivals = [each for each in claims if each.whole and each != chosen[0]]
            reasons += [f"{chosen[0].shown} counts, and not {listing(rivals)}"] * bool(rivals)
            return replace(self.judged(chosen[0], suite), doubts=reasons)
        if chosen:
            reasons.append(f"more than one source file: {listing(chosen)}")
        elif strays:
            reasons.append(f"cannot tell which problem is solved by {listing(strays)}")
        if reasons:
            return replace(unrun(suite, "NONE", "; ".join(reasons)), doubts=reasons)
        if work.attempts:
            return unrun(suite, "NONE", "no file for this problem")
        files = ", ".join(work.other_files[:5])
        return unrun(
            suite, "NONE", f"no source file, only: {files}" if files else "an empty folder"
        )

    def marks(self, work: Work) -> tuple[list[Mark], list[str]]:
        claims, strays = self.sorted_out(work)
        doubts, marks = [], []
        unclaimed = [index for index, claim in enumerate(claims) if not claim]
        if len(unclaimed) == len(strays) == 1:
            name = self.suites[unclaimed[0]].problem.name
            doubts.append(f"{strays[0].shown} is taken for {name}, the one problem left")
            claims[unclaimed[0]].append(strays.pop())
        elif (
            strays and not unclaimed and any(a.age > min(c[0].age for c in claims) for a in strays)
        ):
            doubts.append(f"cannot tell which problem is solved by {listing(strays)}")
        for suite, claim in zip(self.suites, claims):
            try:
                marks.append(self.mark(work, suite, claim, strays))
            except JudgeError as error:
                marks.append(unrun(suite, UNGRADED, str(error)))
        return marks, doubts

    def row(self, work: Work) -> tuple[Row, bool]:
        """Also tells whether a second run, with the machine to itself, could not change it."""
        self.programs, self.unsure_probes = {}, 0
        doubts: list[str] = []
        try:
            if work.absent:
                marks = [unrun(suite, "ABSENT", "") for suite in self.suites]
            else:
                marks, doubts = self.marks(work)
        except Exception as error:  # whatever it is, it is no 0, and stops nobody else
            marks = [unrun(suite, UNGRADED, str(error) or repr(error)) for suite in self.suites]
        settled = all(mark.is_settled for mark in marks) and not self.unsure_probes
        return Row(work.name, marks, [*work.doubts, *doubts]), settled
