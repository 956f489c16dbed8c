"""A class's marks: as a table, for a spreadsheet, and with every reason."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from judging.report import padded, painted, widest
from judging.verdicts import clipped, visible
from marking.fates import Fate
from marking.marks import NOT_RUN, Mark, Row
from marking.spreadsheets import as_typed, csv_bytes, no_formula

TIMES_IN_JSON = re.compile(rb'"seconds": [^,]+')


class FileRow(NamedTuple):
    path: str
    student: str
    fate: Fate


@dataclass(frozen=True)
class Sheet:
    cases: dict[str, list[str]]  # their names, by problem
    rows: Sequence[Row]
    files: Sequence[FileRow] = ()
    marked_before: Sequence[str] = ()  # in the gradebook, but with nothing handed in to this run


def figure(score: float | None) -> str:
    return "" if score is None else f"{score:g}"


def reason_of(mark: Mark, cases: Sequence[str]) -> str:
    """The first failure, in a line."""
    first = mark.first_failure
    reason = clipped(
        first.detail.strip().partition("\n")[0], 200 if first.verdict == "NONE" else 100
    )
    if first.passed or first.verdict in NOT_RUN:
        return reason
    return f"{visible(cases[mark.results.index(first)])}: {reason}"


def notes_of(mark: Mark) -> list[str]:
    """What the teacher should know beside the verdict and its reason."""
    file = f"by {mark.file}" if mark.is_by_unnamed and mark.score != 100 else ""
    notes = [file, mark.build_note, *(remark.in_full() for remark in mark.remarks)]
    notes += [doubt for doubt in mark.doubts if doubt != mark.first_failure.detail]
    return list(filter(None, dict.fromkeys(notes)))


def note_of(row: Row, sheet: Sheet) -> str:
    """All that there is to say about a row of several problems."""
    parts = ["ABSENT", *row.doubts] if row.is_absent else list(row.doubts)
    for (problem, cases), mark in zip(sheet.cases.items(), row.marks):
        notes = notes_of(mark)
        if not (row.is_absent or mark.verdict == "AC"):
            notes.insert(0, f"{mark.verdict} {reason_of(mark, cases)}")
        if notes:
            parts.append(f"{problem}: {', '.join(notes)}")
    return "; ".join(parts)


def print_table(sheet: Sheet) -> None:
    room = widest(["student", *(row.student for row in sheet.rows)])
    several = len(sheet.cases) > 1
    columns = [*map(visible, sheet.cases), "note"] if several else ["verdict", "passed"]
    print(f"{padded('student', room)}   score", *columns, sep="  ")
    for row in sheet.rows:
        if several:
            scores = zip(row.marks, sheet.cases)
            cells = [figure(mark.score).rjust(widest([problem])) for mark, problem in scores]
            remark = note_of(row, sheet)
        else:
            (mark,), (cases,) = row.marks, sheet.cases.values()
            verdict = painted(f"{mark.verdict:7}", mark.verdict == "AC")
            cells = [verdict, f"{mark.passed}/{len(cases)}".ljust(6)]
            notes = [reason_of(mark, cases), *row.doubts, *notes_of(mark)]
            remark = "; ".join(filter(None, notes))
        line = [padded(row.student, room), figure(row.score).rjust(6), *cells, visible(remark)]
        print("  ".join(line).rstrip())


def cell(value: object) -> str:
    if value is None or isinstance(value, float):
        return figure(value)
    return no_formula(visible(str(value)))


def columns_of(mark: Mark) -> dict[str, object]:
    score = None if mark.score is None else float(mark.score)
    total = len(mark.results)
    return {"score": score, "verdict": mark.verdict, "passed": mark.passed, "total": total}


def as_csv(sheet: Sheet) -> bytes:
    table: list[list[object]]
    if len(sheet.cases) > 1:
        table = [["student", "score", *sheet.cases, "note"]]
        for row in sheet.rows:
            scores = [mark.score for mark in row.marks]
            table.append([row.student, row.score, *scores, note_of(row, sheet)])
    else:
        (cases,) = sheet.cases.values()
        table = [["student", "score", "verdict", "passed", "total", *cases]]
        for row in sheet.rows:
            verdicts = (result.verdict for result in row.marks[0].results)
            table.append([row.student, *columns_of(row.marks[0]).values(), *verdicts])
    return csv_bytes(map(cell, line) for line in table)


def as_json(sheet: Sheet) -> bytes:
    def problem_entry(mark: Mark, cases: list[str], doubts: Sequence[str]) -> dict[str, object]:
        results = [
            {"case": name, "verdict": r.verdict, "seconds": r.seconds, "reason": r.detail}
            for name, r in zip(cases, mark.results)
        ]
        reason, note = mark.first_failure.detail, "; ".join([*doubts, *notes_of(mark)])
        return {**columns_of(mark), "reason": reason, "note": note, "cases": results}

    def entry(row: Row) -> dict[str, object]:
        if len(sheet.cases) == 1:
            (cases,) = sheet.cases.values()
            return {"student": row.student, **problem_entry(row.marks[0], cases, row.doubts)}
        marks = zip(sheet.cases.items(), row.marks)
        problems = {name: problem_entry(mark, cases, ()) for (name, cases), mark in marks}
        note = note_of(row, sheet)
        return {"student": row.student, "score": row.score, "note": note, "problems": problems}

    text = json.dumps(list(map(entry, sheet.rows)), ensure_ascii=False, indent=1)
    return f"{text}\n".encode(errors="replace")


def as_table_of_files(sheet: Sheet) -> bytes:
    table = [("path", "student", "problem", "status")]
    table += [(path, student, fate.problem, fate.status) for path, student, fate in sheet.files]
    return csv_bytes([as_typed(visible(text)) for text in row] for row in table)
