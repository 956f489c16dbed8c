"""The teacher's corrections: reads them, and finds the files and the students that they name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from judging.paths import shown
from judging.verdicts import JudgeError, first_few
from marking.classroom import Classroom, as_roster
from marking.evidence import Index
from marking.spreadsheets import column_of, read_table
from marking.table import NOBODY, Correction, Line, Student

COLUMNS = ("path", "student", "problem", "score", "note")
Faults = dict[Correction, str]


class Misfit(Exception):
    """Why one line cannot be followed."""


def score_in(text: str) -> float | None:
    try:
        score = float(text.replace(",", ".")) if text else None
    except ValueError:
        score = -1
    if score is not None and not 0 <= score <= 100:
        raise Misfit(f"the score must be a number from 0 to 100, not {text!r}")
    return score


def correction_in(cells: dict[str, str], where: str, problems: Sequence[str]) -> Correction:
    path, student, problem, score, note = (cells.get(name, "") for name in COLUMNS)
    if score and not problem and len(problems) == 1:
        problem = problems[0]
    path = path.replace("\\", "/").strip("/").removeprefix("./")
    correction = Correction(where, path, student, problem, score_in(score), note)
    if "" in cells:
        raise Misfit(f"{cells['']!r} stands under none of {','.join(COLUMNS)}")
    if not (path or (student and score)):
        raise Misfit("it needs a path, or a student and a score")
    if score and student == NOBODY:
        raise Misfit("nobody cannot have a score")
    if (problem or score) and problem not in problems:
        raise Misfit(f"the problem must be one of {', '.join(problems)}")
    return correction


def read_corrections(path: Path, problems: Sequence[str]) -> list[Correction]:
    table = read_table(path, lambda row: column_of(("path", "student"), row) is not None)
    if table is None:
        raise JudgeError(f"{shown(path)} needs the headings {','.join(COLUMNS)}")
    columns = {column_of([name], table.headings): name for name in COLUMNS}
    corrections = []
    for line, row in table.rows.items():
        where = f"{shown(path)}, line {line}"
        cells = {columns.get(column, ""): text for column, text in enumerate(row) if text}
        try:
            if cells and row != table.headings:
                corrections.append(correction_in(cells, where, problems))
        except Misfit as misfit:
            corrections.append(Correction(where, fault=str(misfit)))
    return corrections


def attach_to_files(corrections: Sequence[Correction], lines: Sequence[Line]) -> Faults:
    """Gives each file the correction that names it, or else the one for its nearest folder."""
    last_names = {correction.path.rpartition("/")[2] for correction in corrections}
    lines_at: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        parts = line.path.split("/")
        for end, name in enumerate(parts, 1):
            if name and name in last_names:
                lines_at["/".join(parts[:end])].append(line)

    faults = {correction: correction.fault for correction in corrections if correction.fault}
    named: dict[str, Correction] = {}
    for correction in corrections:
        path = correction.path
        fitting = [path] if path in lines_at else [p for p in lines_at if p.endswith(f"/{path}")]
        if len(fitting) > 1:
            faults[correction] = f"{path} fits several paths: {first_few(fitting)}"
        elif fitting and named.setdefault(fitting[0], correction) != correction:
            faults[correction] = f"{fitting[0]} is named in {named[fitting[0]].where} too"
    for place in sorted(named, key=len):
        for line in lines_at[place]:
            if line.correction:
                line.outer_corrections.append(line.correction)
            line.correction, line.is_named_by_teacher = named[place], place == line.path
    return faults


class Directory:
    """Finds a row by its very name, or else as the name of a file would."""

    def __init__(self, classroom: Classroom) -> None:
        others = list(classroom.others.values())
        self.by_name = {student.name: student for student in (*others, *classroom.on_roster)}
        enrolled = {each.enrolled: each for each in classroom.on_roster if each.enrolled}
        self.lists = [
            (Index(list(students), classroom.problems), students)
            for students in (enrolled, as_roster(others))
        ]

    def find(self, name: str, path: str = "") -> Student | None:
        if name in self.by_name:
            return self.by_name[name]
        for index, students in self.lists:
            identity = index.identify(name)
            if identity.student is None and identity.candidates:  # a number in the path may tell
                told = index.identify(name, path.split("/"))
                identity = told if told.student in identity.candidates else identity
            if identity.candidates:
                fitting = filter(None, [identity.student, *identity.candidates])
                listing = first_few([students[each].name for each in fitting])
                raise Misfit(f"{name} fits several students, or none for sure: {listing}")
            if identity.student and not identity.other_number:
                return students[identity.student]
        return None


def student_of(
    correction: Correction, lines: Sequence[Line], directory: Directory, classroom: Classroom
) -> Student:
    if not correction.student:
        owner, *others = {line.student for line in lines} or [None]
        if owner is None or others:
            raise Misfit(f"say whose {correction.path} is")
        return owner
    if student := directory.find(correction.student, correction.path):
        return student
    own_names = {classroom.name_in(line.match) for line in lines if line.match}
    if not lines or (classroom.roster and correction.student not in own_names):
        raise Misfit(f"there is no student {correction.student}")
    student = directory.by_name[correction.student] = Student(correction.student)
    return classroom.others.setdefault(correction.student, student)


def attach(correction: Correction, student: Student, lines: Sequence[Line]) -> None:
    names_a_program = correction.path and correction.problem and correction.score is None
    if names_a_program and not any(line.is_source for line in lines):
        raise Misfit(f"{correction.path} holds no source file; give a score")
    if correction.score is not None and (other := student.given_score(correction.problem)):
        raise Misfit(f"that mark is given in {other.where} too")
    student.corrections.append(correction)
    for line in lines:
        line.student = student


def attach_to_students(
    corrections: Sequence[Correction], lines: Sequence[Line], classroom: Classroom
) -> Faults:
    directory, faults = Directory(classroom), {}
    lines_of: dict[Correction | None, list[Line]] = defaultdict(list)
    for line in lines:
        lines_of[line.correction].append(line)
    overridden = {correction for line in lines for correction in line.outer_corrections}
    # Those with files come first, since one may bring in the student whom a score names.
    for correction in sorted(corrections, key=lambda each: not lines_of[each]):
        own = lines_of[correction]
        try:
            is_lost = correction.path and not (own or correction in overridden)
            if is_lost and not repeats_the_student(correction, directory):
                raise Misfit(f"no path ends in {correction.path}; --files lists them")
            if correction.student != NOBODY:
                attach(correction, student_of(correction, own, directory, classroom), own)
        except Misfit as misfit:
            faults[correction] = str(misfit)
    return faults


def repeats_the_student(correction: Correction, directory: Directory) -> bool:
    """Whether a line with a score has the name of its row in the first column, as the table has."""
    row = directory.by_name.get(correction.path)
    return bool(row and correction.score is not None and row is directory.find(correction.student))


def require_faultless(corrections: Sequence[Correction], faults: Faults) -> None:
    if faults:
        raise JudgeError("\n".join(f"{c.where}: {faults[c]}" for c in corrections if c in faults))
