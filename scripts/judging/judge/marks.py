"""A student's marks, as plain data."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from judging.build.hints import Habit
from judging.verdicts import Result

UNGRADED = "ERROR"  # the judge's fault, which must not look like a 0
NOT_RUN = ("CE", "NONE", "ABSENT", UNGRADED)


@dataclass(frozen=True)
class Mark:
    """For one problem."""

    results: Sequence[Result]  # one a case; all the same if nothing could be run
    score: float | None
    file: str = ""
    fingerprint: str = ""  # the same for identical files
    build_note: str = ""
    doubts: Sequence[str] = ()  # why this file was taken, where the teacher may think otherwise
    habits: Sequence[Habit] = ()

    @property
    def passed(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def first_failure(self) -> Result:
        return next((result for result in self.results if not result.passed), Result("AC"))

    @property
    def harmful_habits(self) -> list[Habit]:
        return [habit for habit in self.habits if habit.may_cause(self.first_failure.verdict)]

    @property
    def is_settled(self) -> bool:
        """Whether a second run, with the machine to itself, could not change it."""
        return self.score is not None and not any(
            result.may_be_the_machine for result in self.results
        )


@dataclass(frozen=True)
class Row:
    student: str
    marks: Sequence[Mark]  # one a problem
    doubts: Sequence[str] = ()

    @property
    def score(self) -> float | None:
        scores = [mark.score for mark in self.marks if mark.score is not None]
        return round(sum(scores) / len(scores), 2) if len(scores) == len(self.marks) else None

    @property
    def needs_an_eye(self) -> bool:
        """Whether the teacher might give another mark than the judge did."""
        unread = all(mark.first_failure.verdict == "NONE" for mark in self.marks)
        odd = any(mark.doubts or mark.harmful_habits for mark in self.marks)
        return bool(self.doubts) or self.score is None or unread or odd
