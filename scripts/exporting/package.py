"""All that goes into a package, and what the formats share."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Union

from exporting.statements import Statement
from judging.judge.cases import PreparedCase
from judging.load.problem import Referee, Rules, Subtask
from judging.load.settings import FULL_POINTS
from judging.verdicts import JudgeError

# Each file's name in the zip, and its content.
ZipEntries = Iterator[tuple[str, Union[bytes, str, Path]]]


class Group(NamedTuple):
    """A subtask as a package has it."""

    points: int
    cases: list[PreparedCase]


@dataclass(frozen=True)
class Package:
    name: str
    rules: Rules  # with a checker or an interactor, but not both
    cases: list[PreparedCase]
    subtasks: Sequence[Subtask]
    statements: dict[str, Statement]
    folder: Path
    model: Path | None  # the solution that the package calls its own
    solutions: list[Path]
    validator: Path | None  # the oracle, if it has `validate`
    dialogues: Mapping[str, Sequence[tuple[str, str]]]  # by sample: who spoke, and the line
    notes: list[str]

    def title(self, preferred: str) -> str:
        """Its title, in that language if it has one, and quoted for YAML."""
        statement = self.statements.get(preferred) or next(iter(self.statements.values()))
        return json.dumps(statement.title, ensure_ascii=False)

    def cannot_express(self, what: str) -> JudgeError:
        return JudgeError(f"this format cannot express {what} of {self.name}")

    @property
    def referee(self) -> Referee | None:
        return self.rules.checkers[0] if self.rules.checkers else self.rules.interactor

    @property
    def role(self) -> str:
        """That of its referee."""
        return "checker" if self.rules.checkers else "interactor"

    def figures(self) -> dict[Path, str]:
        """The statements' figures, each with a plain name that has no suffix."""
        paths = (path for each in self.statements.values() for path in each.figures.values())
        return {path: f"figure{number}" for number, path in enumerate(dict.fromkeys(paths), 1)}

    def groups(self) -> list[Group]:
        """The subtasks, with whole points out of 100. The cases that are in none come last."""
        total = sum(subtask.points for subtask in self.subtasks)
        groups, so_far, given_out = [], 0.0, 0
        for subtask in self.subtasks:
            so_far += subtask.points
            points = round(FULL_POINTS * so_far / total) - given_out
            given_out += points
            groups.append(Group(points, [c for c in self.cases if c.name in dict(subtask.cases)]))
        if [group.points for group in groups] != [subtask.points for subtask in self.subtasks]:
            listing = ", ".join(str(group.points) for group in groups)
            self.notes.append(
                f"the subtasks' points are scaled to whole ones out of 100: {listing}"
            )
        rest = [case for case in self.cases if not any(case in group.cases for group in groups)]
        return [*groups, Group(0, rest)] if groups and rest else groups


def numbered(cases: Sequence[PreparedCase]) -> ZipEntries:
    for number, case in enumerate(cases, 1):
        yield f"{number}.in", case.given
        yield f"{number}.out", case.answer or b""


def zipped(entries: ZipEntries) -> bytes:
    """The same entries give the same bytes, since each is dated 1980."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in dict(entries).items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name.endswith(".py") else 0o100644) << 16
            data = content.read_bytes() if isinstance(content, Path) else content
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
