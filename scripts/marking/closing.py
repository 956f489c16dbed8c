"""The last lines of a run: what the teacher should look at."""

from __future__ import annotations

from collections.abc import Iterator

from judging.verdicts import first_few
from marking.fates import UNPLACED
from marking.marks import NOT_RUN
from marking.sheet import Sheet

NEARLY_ALL, FEWEST_PROGRAMS = 0.9, 3


def cases_that_nearly_all_fail(sheet: Sheet) -> Iterator[str]:
    for index, (problem, cases) in enumerate(sheet.cases.items()):
        marks = [row.marks[index] for row in sheet.rows if row.marks[index].verdict not in NOT_RUN]
        failures = (sum(not mark.results[at].passed for mark in marks) for at in range(len(cases)))
        hard = [name for name, count in zip(cases, failures) if count >= NEARLY_ALL * len(marks)]
        if hard and len(marks) >= FEWEST_PROGRAMS:
            names = first_few(hard, 20)
            yield f"nearly everyone fails these cases of {problem}, so check them: {names}"


def closing_lines(sheet: Sheet) -> list[str]:
    flagged = [row for row in sheet.rows if row.needs_an_eye]
    lines = list(cases_that_nearly_all_fail(sheet))
    unplaced = [file for file in sheet.files if file.fate.status.startswith(UNPLACED)]
    if unplaced:
        lines.append(f"unplaced: {first_few([file.path for file in unplaced], 10)}")
    if any(not file.student for file in unplaced):
        lines.append("the layout gives no student for some of those; add one, or a correction")
    if flagged:
        count = "1 row needs" if len(flagged) == 1 else f"{len(flagged)} rows need"
        lines.append(f"{count} your eye: {', '.join(row.student for row in flagged)}")
    elif not unplaced:
        lines.append("0 rows need your eye")
    if names := ", ".join(sheet.marked_before):
        lines.insert(-1, f"a mark in the gradebook, but nothing handed in to this run: {names}")
    return lines
