"""A student's marks, as plain data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from judging.build.hints import Habit
from judging.verdicts import Result
from marking.fates import Fate
from marking.roster import Enrolled

UNGRADED = "ERROR"  # the judge's fault, which must not look like a 0
NOT_RUN = ("CE", "NONE", "ABSENT", UNGRADED)


class Remark(NamedTuple):
    """That a mark is late, or corrected."""

    text: str
    private: str = ""  # the teacher's note, which the student does not see

    def in_full(self) -> str:
        return f"{self.text}: {self.private}" if self.private else self.text


@dataclass(frozen=True)
class Mark:
    """A student's result for one problem."""

    results: Sequence[Result]  # one a case; all the same if nothing could be run
    score: float | None
    file: str = ""
    build_note: str = ""
    remarks: Sequence[Remark] = ()
    doubts: Sequence[str] = ()  # why it needs the teacher's eye
    habits: Sequence[Habit] = ()
    is_by_unnamed: bool = False  # the path of its program does not name the problem
    highest: float = 0  # that any of the student's programs would earn
    is_given: bool = False  # a correction gave the score

    @property
    def passed(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def first_failure(self) -> Result:
        return next((result for result in self.results if not result.passed), Result("AC"))

    @property
    def verdict(self) -> str:
        return self.first_failure.verdict

    @property
    def is_for_nothing(self) -> bool:
        return self.verdict in ("NONE", "ABSENT") and not self.is_given


@dataclass(frozen=True)
class Row:
    student: str
    marks: Sequence[Mark]  # one a problem
    doubts: Sequence[str] = ()  # that concern no one problem
    fates: Mapping[str, Fate] = field(default_factory=dict)  # by the paths of the student's files
    enrolled: Enrolled | None = None
    may_be_the_machine: bool = False  # whether a run with the machine to itself could differ

    @property
    def score(self) -> float | None:
        scores = [mark.score for mark in self.marks if mark.score is not None]
        return round(sum(scores) / len(scores), 2) if len(scores) == len(self.marks) else None

    @property
    def is_absent(self) -> bool:
        return all(mark.verdict == "ABSENT" for mark in self.marks)

    @property
    def needs_an_eye(self) -> bool:
        """Whether the teacher might give another mark than the judge did."""
        return bool(self.doubts) or any(mark.doubts for mark in self.marks)
