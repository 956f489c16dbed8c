"""The table of handed-in files, and of the students whose they are. Marking reads only this."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from judging.build.languages import is_code
from marking.handed_in import File
from marking.layouts import Match
from marking.roster import Enrolled

NOBODY = "-"  # as the student of a correction, it passes a file over


@dataclass(frozen=True)
class Correction:
    """A line of the teacher's."""

    where: str  # its file and its line
    path: str = ""
    student: str = ""
    problem: str = ""
    score: float | None = None
    note: str = ""
    fault: str = ""  # why the line cannot be read


@dataclass(eq=False)
class Student:
    """A row of the marks."""

    name: str
    enrolled: Enrolled | None = None
    distinction: str = ""  # tells namesakes apart: a platform's ID, or a class
    lines: list[Line] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # about whose the files are
    corrections: list[Correction] = field(default_factory=list)

    def given_score(self, problem: str) -> Correction | None:
        scores = (each for each in self.corrections if each.score is not None)
        return next((each for each in scores if each.problem == problem), None)


@dataclass(eq=False)
class Line:
    """A file, and what becomes of it."""

    file: File
    path: str
    batch: int  # which --submissions it came with
    match: Match | None = None
    student: Student | None = None
    problem: str | None = None  # the one that its name or its folder gives
    may_be_in_a_class: bool = False  # only its place in the export gave it its student
    passed_over: str = ""  # why it is nobody's work; fates.py decides
    correction: Correction | None = None
    outer_corrections: list[Correction] = field(default_factory=list)  # of folders around it
    is_named_by_teacher: bool = False  # a correction names this very file, and no folder

    @property
    def own_parts(self) -> tuple[str, ...]:
        """Its path as the student made it."""
        return self.match.own_parts if self.match else self.file.meant_parts

    @property
    def hand_in(self) -> str:
        """The path of the student's own file or folder, in which it lies."""
        below = len(self.file.parts) - 1 - self.match.depth if self.match else 0
        return self.path.rsplit("/", below)[0]

    @property
    def chosen_for(self) -> str:
        """The problem for which a correction makes it count, whatever other programs earn."""
        correction = self.correction
        return correction.problem if correction and correction.score is None else ""

    @property
    def is_source(self) -> bool:
        """On the teacher's word, a file without the suffix of a language is one too."""
        if self.file.copy and self.is_named_by_teacher and not is_code(Path(self.file.name)):
            return True
        return self.file.is_source

    @property
    def is_work(self) -> bool:
        """Whether it is a source, or might have held one."""
        return not self.passed_over and (self.is_source or bool(self.file.fault))

    @property
    def short_name(self) -> str:
        return "/".join(self.own_parts) or self.file.parts[-1]

    @property
    def is_late(self) -> bool:
        return self.batch > 0 or bool(self.match and self.match.late)


@dataclass
class Attribution:
    students: list[Student]
    lines: list[Line]
    layouts: dict[str, list[str]]  # the patterns that were used, by --submissions
