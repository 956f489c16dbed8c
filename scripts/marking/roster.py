"""The list of the class."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judging.paths import shown
from judging.verdicts import JudgeError
from marking.spreadsheets import Table, column_of, read_table

ID_HEADINGS = ("学号", "id", "studentid", "idnumber")
NUMBER_HEADING = re.compile(r"(\w+[/／])?(学生)?(学号|學號)([/／]\w+|[(（]\w+[)）])?")  # 学号/工号
NAME_HEADINGS = ("姓名", "学生姓名", "name", "studentname", "fullname", "student")
PARTICIPANT_HEADINGS = ("identifier",)  # of Moodle's grading worksheet
NAME_PARTS = (("firstname", "姓"), ("lastname", "surname", "名"))  # in the order of writing
ROUNDED_BY_EXCEL = re.compile(r"(?i)\d([.,]\d+)?E\+\d+")
CANVAS_POINTS_ROW = "Points Possible"


@dataclass(frozen=True)
class Enrolled:
    number: str
    name: str
    line: int  # in the roster

    def __str__(self) -> str:
        return f"{self.number} {self.name}".strip()


@dataclass(frozen=True)
class Roster:
    students: Sequence[Enrolled]
    table: Table | None = None
    may_list_canvas_ids: bool = False  # its numbers are headed ID, as in Canvas's gradebook
    by_platform_id: Mapping[tuple[str, str], Enrolled] = field(default_factory=dict)


def name_columns(headings: list[str]) -> list[int]:
    whole = column_of(NAME_HEADINGS, headings)
    if whole is not None:
        return [whole]
    parts = (column_of(names, headings) for names in NAME_PARTS)
    return [column for column in parts if column is not None]


def number_column(headings: list[str]) -> int | None:
    plain = [
        "学号" if NUMBER_HEADING.fullmatch(heading.replace(" ", "")) else heading
        for heading in headings
    ]
    return column_of((*ID_HEADINGS, *PARTICIPANT_HEADINGS), plain)


def identity_columns(headings: list[str]) -> list[int]:
    """The columns that say who a student is."""
    number = number_column(headings)
    return name_columns(headings) + ([] if number is None else [number])


def enrolled_in(table: Table) -> list[Enrolled]:
    numbers, names = number_column(table.headings), name_columns(table.headings)
    students = []
    for line, row in table.rows.items():
        number = "" if numbers is None else row[numbers].removeprefix("Participant ")
        number = re.sub(r"^(\d+)[.,]0$", r"\1", number)  # as a spreadsheet may rewrite it
        name = " ".join(row[column] for column in names).strip()
        if number or (name and name != CANVAS_POINTS_ROW):
            students.append(Enrolled(number, name, line))
    return students


def check_numbers(students: Sequence[Enrolled], path: Path) -> None:
    first_lines: dict[str, int] = {}
    for student in students:
        where = f"{shown(path)}, line {student.line}"
        if ROUNDED_BY_EXCEL.fullmatch(student.number):
            advice = "format the column as text, enter the numbers again, and save"
            raise JudgeError(f"{where}: Excel has rounded the number to {student.number}; {advice}")
        first = first_lines.setdefault(student.number, student.line)
        if student.number and first != student.line:
            raise JudgeError(f"{where}: {student.number} is on line {first} too")


def read_list(path: Path) -> Table:
    """A roster or a gradebook."""
    table = read_table(path, lambda row: bool(identity_columns(row)))
    if not (table and enrolled_in(table)):
        advice = "save it as CSV, with a column headed 学号 or ID, or one headed 姓名 or name"
        raise JudgeError(f"{shown(path)} lists no students: {advice}")
    check_numbers(enrolled_in(table), path)
    return table


def read_roster(path: Path) -> Roster:
    table = read_list(path)
    students, headings = enrolled_in(table), table.headings
    ids = column_of(["id"], headings)
    is_headed_id = ids is not None and ids == number_column(headings)
    is_canvas_gradebook = column_of(["student"], headings) is not None
    participants = column_of(PARTICIPANT_HEADINGS, headings)
    by_platform_id = {}
    for student in students:
        if is_headed_id and student.number and (is_canvas_gradebook or not student.name):
            by_platform_id["canvas", student.number] = student
        if participants is not None:
            for digits in re.findall(r"\d+", table.rows[student.line][participants]):
                by_platform_id["moodle", digits] = student
    return Roster(students, table, is_headed_id, by_platform_id)
