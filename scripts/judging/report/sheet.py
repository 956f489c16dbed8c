"""A class's marks: as a table, for a spreadsheet, and with every reason."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass

from judging.judge.marks import NOT_RUN, Mark, Row
from judging.report.lines import padded, painted, widest
from judging.verdicts import clipped, visible


@dataclass(frozen=True)
class Sheet:
    cases: dict[str, list[str]]  # their names, by problem
    rows: Sequence[Row]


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
    """What the teacher should know beside the verdict."""
    habits = ", ".join(habit.name for habit in mark.harmful_habits)
    doubts = [] if mark.first_failure.verdict == "NONE" else mark.doubts  # they are its reason
    return list(filter(None, [mark.build_note, *doubts, habits and f"perhaps because of {habits}"]))


def note_of(row: Row, sheet: Sheet) -> str:
    """All that there is to say about a row of several problems."""
    if all(mark.first_failure.verdict == "ABSENT" for mark in row.marks):
        return "; ".join(["ABSENT", *row.doubts])
    parts = list(row.doubts)
    for (problem, cases), mark in zip(sheet.cases.items(), row.marks):
        failure = mark.first_failure
        said = [] if failure.passed else [f"{failure.verdict} {reason_of(mark, cases)}"]
        if said := said + notes_of(mark):
            parts.append(f"{problem}: {', '.join(said)}")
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
            verdict = painted(f"{mark.first_failure.verdict:7}", mark.first_failure.passed)
            cells = [verdict, f"{mark.passed}/{len(cases)}".ljust(6)]
            remark = "; ".join(filter(None, [reason_of(mark, cases), *row.doubts, *notes_of(mark)]))
        line = [padded(row.student, room), figure(row.score).rjust(6), *cells, visible(remark)]
        print("  ".join(line).rstrip())


def closing_lines(sheet: Sheet) -> list[str]:
    lines = []
    for index, problem in enumerate(sheet.cases):
        authors: dict[str, list[str]] = {}
        for row in (row for row in sheet.rows if row.marks[index].fingerprint):
            authors.setdefault(row.marks[index].fingerprint, []).append(row.student)
        scope = f" for {problem}" * (len(sheet.cases) > 1)
        lines += [f"identical files{scope}: {', '.join(s)}" for s in authors.values() if len(s) > 1]
    odd = [row.student for row in sheet.rows if row.needs_an_eye]
    count = "1 row needs" if len(odd) == 1 else f"{len(odd)} rows need"
    return [*lines, f"{count} your eye" + f": {', '.join(odd)}" * bool(odd)]


def cell(value: object) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    text = figure(value) if value is None or isinstance(value, float) else visible(str(value))
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def columns_of(mark: Mark) -> dict[str, object]:
    verdict, total = mark.first_failure.verdict, len(mark.results)
    score = None if mark.score is None else float(mark.score)
    return {"score": score, "verdict": verdict, "passed": mark.passed, "total": total}


def as_csv(sheet: Sheet) -> bytes:
    table: list[list[object]]
    if len(sheet.cases) > 1:
        table = [["student", "score", *sheet.cases, "note"]]
        for row in sheet.rows:
            table.append(
                [row.student, row.score, *(m.score for m in row.marks), note_of(row, sheet)]
            )
    else:
        (cases,) = sheet.cases.values()
        table = [["student", "score", "verdict", "passed", "total", *cases]]
        for row in sheet.rows:
            verdicts = (result.verdict for result in row.marks[0].results)
            table.append([row.student, *columns_of(row.marks[0]).values(), *verdicts])
    text = io.StringIO()
    csv.writer(text).writerows(map(cell, line) for line in table)
    # Without the byte-order mark, Excel guesses the local code page.
    return text.getvalue().encode("utf-8-sig")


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
