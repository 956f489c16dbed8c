"""Writes a file of marks so that no mark is ever lost."""

from __future__ import annotations

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path

from judging.encoding import source_text
from judging.files import atomic_write
from judging.paths import shown
from judging.verdicts import JudgeError

# For each student, what they have a mark for. Marking again may change a mark, but not remove it.
Record = Counter[tuple[str, ...]]
NO_MARK = ("ABSENT", "ERROR", "NONE")


def record_of_csv(text: str) -> Record:
    heading, *rows = filter(None, csv.reader(io.StringIO(text)))
    record: Record = Counter()
    for row in rows:
        cells = dict(zip(heading, row))
        note = cells.pop("note", "")
        record[row[0],] += 1
        for column, value in cells.items():
            unmarked = re.search(rf"^ABSENT|(^|; ){re.escape(column)}: NONE", note)
            if value and not unmarked and cells.get("verdict") not in NO_MARK:
                record[row[0], column] += 1
    return record


def record_of_json(text: str) -> Record:
    record: Record = Counter()
    for row in json.loads(text):
        record[row["student"],] += 1
        for problem, mark in row.get("problems", {"": row}).items():
            if mark["verdict"] not in NO_MARK:
                record.update((row["student"], problem, case["case"]) for case in mark["cases"])
    return record


def family_of(path: Path) -> re.Pattern[str]:
    """Matches the file's name, and those of the copies beside it."""
    return re.compile(rf"{re.escape(path.stem)}(\.(kept|new)\d+)?{re.escape(path.suffix)}")


def set_aside(path: Path, word: str, content: bytes) -> Path:
    """Under a name that nothing has, unless the same content is there already."""
    names = (path.with_name(f"{path.stem}.{word}{number}{path.suffix}") for number in count(1))
    spare = next(name for name in names if not name.exists() or name.read_bytes() == content)
    with atomic_write(spare) as file:
        file.write(content)
    return spare


def save(path: Path, content: bytes, record_of: Callable[[str], Record]) -> list[str]:
    """Returns what the teacher must be told."""
    notes = []
    if path.is_file() and path.stat().st_size:
        try:
            lost = bool(record_of(source_text(path)) - record_of(content.decode("utf-8-sig")))
        except (ValueError, LookupError, TypeError, AttributeError, csv.Error):
            lost = True  # it is some other file
        if lost:
            kept = shown(set_aside(path, "kept", path.read_bytes()))
            notes.append(
                f"the old {shown(path)} has marks that the new one lacks; it is kept as {kept}"
            )
    try:
        with atomic_write(path) as file:
            file.write(content)
    except JudgeError as error:  # on Windows, Excel locks the file that it shows
        spare = shown(set_aside(path, "new", content))
        raise JudgeError(f"{error}; the marks are in {spare}") from None
    return notes
