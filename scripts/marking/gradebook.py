"""The gradebook: the roster's table, with a score and a note for each problem."""

from __future__ import annotations

import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from judging.paths import shown
from judging.verdicts import JudgeError, visible
from marking.evidence import folded
from marking.marks import Mark, Row
from marking.names import number_and_name, words_of
from marking.roster import (
    Enrolled,
    Roster,
    enrolled_in,
    identity_columns,
    name_columns,
    number_column,
    read_list,
    read_roster,
)
from marking.sheet import Sheet, figure
from marking.spreadsheets import MISREAD, Table, as_typed, csv_bytes, plain

LONG_NUMBER = re.compile(r"\s*(0[0-9]+|[0-9]{12,})(\.0)?\s*")  # which Excel would spoil
STAND_INS = ("ABSENT", "NONE")  # the notes of a 0 that counts as empty
# Writing takes a moment, so a lock that lasts longer was left by a run that was killed.
LOCK_SECONDS = 20


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps a second run from reading the gradebook until this one has written it."""
    lock = path.resolve().with_name(f".{path.resolve().name}.lock")
    deadline = time.monotonic() + LOCK_SECONDS
    while path.is_file() or not path.exists():  # a device, such as /dev/stdout, needs none
        try:
            lock.mkdir(exist_ok=time.monotonic() > deadline)
            break
        except FileExistsError:
            time.sleep(0.05)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()


def number_in(cell: str) -> float | None:
    with suppress(ValueError):
        return float(cell.replace(",", "."))
    return None


def note_of(mark: Mark, row: Row) -> str:
    """What is late, corrected or doubtful."""
    if mark.is_for_nothing:
        return mark.verdict  # and no more, so that a later run knows it for its own
    notes = ["ABSENT"] if row.is_absent else []
    notes += [*(remark.in_full() for remark in mark.remarks), *row.doubts, *mark.doubts]
    return visible("; ".join(notes))


def key_of(cell: str) -> str:
    """The same for cells that differ only as a spreadsheet would rewrite them."""
    return folded(cell).removesuffix(".0").lstrip("0")


def guarded(cell: str, is_students_number: bool) -> str:
    if number := LONG_NUMBER.fullmatch(cell):
        return as_typed(number[1])
    return as_typed(cell) if is_students_number and MISREAD.fullmatch(cell) else cell


def keys_of(person: Enrolled) -> tuple[str, str]:
    """A number and a name, in forms that outlast a spreadsheet."""
    number, name = (person.number, person.name) if person.number else number_and_name(person.name)
    return key_of(number), "".join(words_of(folded(name))) or visible(name)


def roster_in(gradebook: Path | None) -> Roster | None:
    """A gradebook that exists is one. If it was made without a roster, a name may hold a number."""
    if not (gradebook and gradebook.is_file() and gradebook.stat().st_size):
        return None
    roster = read_roster(gradebook)
    if any(each.number for each in roster.students):
        return roster
    students = [Enrolled(*number_and_name(each.name), each.line) for each in roster.students]
    return replace(roster, students=students)


class Gradebook:
    """The file as it is now, or else a new one from the roster."""

    def __init__(self, path: Path, roster: Roster | None, problems: Sequence[str]) -> None:
        self.roster = roster
        if path.is_file() and path.stat().st_size:
            self.table = read_list(path)
            self.cells = {line: list(row) for line, row in self.table.cells.items()}
        else:
            self.table = roster.table if roster and roster.table else Table({1: ["name"]}, 1)
            self.cells = {line: [*map(as_typed, row)] for line, row in self.table.cells.items()}
        self.headings = list(self.table.headings)
        self.columns = {each: (self.column(each), self.column(f"{each} note")) for each in problems}
        for problem, (scores, _) in self.columns.items():
            if scores in identity_columns(self.headings):
                raise JudgeError(f"{shown(path)}: {problem} is a column of the roster; rename it")
        self.require_same_names(path)

    def require_same_names(self, path: Path) -> None:
        theirs = {keys_of(entry)[0]: entry for entry in enrolled_in(self.table) if entry.name}
        clashes = [
            f"{shown(path)}, line {entry.line}, has {entry}, where the roster has {person}"
            for person in (self.roster.students if self.roster else ())
            if person.number and person.name and (entry := theirs.get(keys_of(person)[0]))
            if keys_of(entry) != keys_of(person)
        ]
        if clashes:
            raise JudgeError("\n".join([*clashes, "give each number the same name in both"]))

    def column(self, heading: str) -> int:
        """Finds it, or else adds it."""
        keys = list(map(key_of, self.headings))
        if heading in self.headings:
            return self.headings.index(heading)
        if key_of(heading) in keys:
            return keys.index(key_of(heading))
        self.headings.append(heading)
        self.put(self.table.headings_line, len(keys), heading)
        return len(keys)

    def get(self, line: int, column: int) -> str:
        return plain("".join(self.cells[line][column : column + 1]))

    def put(self, line: int, column: int, text: str) -> None:
        if text != self.get(line, column):
            row = self.cells[line]
            row += [""] * (column + 1 - len(row))
            row[column] = as_typed(text)

    def new_line(self, person: Enrolled) -> int:
        line = next(reversed(self.cells)) + 1
        self.cells[line] = []
        numbers, names = number_column(self.table.headings), name_columns(self.table.headings)
        if names and numbers is not None:
            self.put(line, numbers, person.number)
            self.put(line, names[0], visible(person.name))
        else:
            self.put(line, identity_columns(self.table.headings)[0], visible(str(person)))
        return line

    def lines_of(self, people: Sequence[Enrolled]) -> dict[Enrolled, int]:
        """Finds each by number, or else by name. Whoever is not found for sure gets a new line."""
        by_number: dict[str, int] = {}
        by_name: dict[str, list[int]] = defaultdict(list)
        for entry in enrolled_in(self.table):
            number, name = keys_of(entry)
            by_number.setdefault(number, entry.line)
            by_name[name].append(entry.line)
        by_number.pop("", None)
        numbered, keys = set(by_number.values()), {person: keys_of(person) for person in people}
        lines = {p: by_number.pop(number) for p, (number, _) in keys.items() if number in by_number}
        taken = set(lines.values())
        for person, (number, name) in keys.items():
            if person not in lines:
                free = [n for n in by_name[name] if not (n in taken or (number and n in numbered))]
                is_sure = len(free) == 1 or (free and self.roster)  # which keeps their order
                lines[person] = free[0] if is_sure else self.new_line(person)
                taken.add(lines[person])
        return lines

    def is_filled(self, line: int, problem: str) -> bool:
        cell, note = (self.get(line, column) for column in self.columns[problem])
        return bool(cell) and not (note in STAND_INS and number_in(cell) == 0)

    def enter_mark(self, line: int, problem: str, mark: Mark, row: Row) -> Mark:
        """Fills what is empty. The mark comes back with a doubt if its cell holds another."""
        scores, notes = self.columns[problem]
        cell, note = self.get(line, scores), self.get(line, notes)
        if mark.score is None or (cell and row.is_absent and not mark.is_given):
            return mark
        if not self.is_filled(line, problem):
            kept, added = "" if note in STAND_INS else note, note_of(mark, row)
            self.put(line, scores, figure(mark.score))
            self.put(
                line, notes, kept if kept.endswith(added) else f"{kept}; {added}".removeprefix("; ")
            )
        elif number_in(cell) != mark.score:
            doubt = f"the gradebook has {cell}, and this run gives {figure(mark.score)}"
            return replace(mark, doubts=[*mark.doubts, doubt])
        return mark

    def enter(self, sheet: Sheet, takes_newcomers: bool) -> Sheet:
        """Writes the rows. The sheet comes back with what the gradebook has to say on them."""
        people = [
            row.enrolled or (Enrolled("", row.student, -place) if takes_newcomers else None)
            for place, row in enumerate(sheet.rows)
        ]
        everyone = [*(self.roster.students if self.roster else ()), *filter(None, people)]
        lines, rows = self.lines_of(list(dict.fromkeys(everyone))), list(sheet.rows)
        marked = {
            entry.line: str(entry)
            for entry in enrolled_in(self.table)
            if any(self.is_filled(entry.line, problem) for problem in self.columns)
        }
        for place, (row, person) in enumerate(zip(sheet.rows, people)):
            if person:
                pairs = zip(self.columns, row.marks)
                marks = [self.enter_mark(lines[person], *pair, row) for pair in pairs]
                rows[place] = replace(row, marks=marks)
                if not row.is_absent:
                    marked.pop(lines[person], None)
        return replace(sheet, rows=rows, marked_before=list(marked.values()))

    def content(self) -> bytes:
        rows, numbers = [], number_column(self.table.headings)
        for line, row in self.cells.items():
            lacking = len(self.headings) - len(row) if line > self.table.headings_line else 0
            cells = [guarded(cell, column == numbers) for column, cell in enumerate(row)]
            rows.append(cells + [""] * lacking)
        return csv_bytes(rows, ";" if self.table.delimiter == ";" else ",")
