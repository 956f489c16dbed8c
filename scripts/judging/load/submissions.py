"""Finds each student's source file in a folder of homework."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judging.build.languages import languages_of
from judging.load.archive import decoded_name, sole_folder
from judging.load.files import listed, natural_order

BUILD_FOLDERS = ("target", "node_modules", "cmake-build-debug")
NOBODYS_NAMES = ("main", "solution", "sol", "a", "src")


@dataclass(frozen=True)
class Submission:
    student: str
    source: Path | None
    headers: tuple[Path, ...] = ()
    fault: str = ""  # why there is no source


def readable(name: str) -> str:
    return unicodedata.normalize("NFC", decoded_name(os.fsencode(name)))


def shown_entries(folder: Path) -> list[Path]:
    return [path for path in listed(folder) if not path.name.startswith((".", "~$"))]


def files_in(entry: Path) -> Iterator[Path]:
    """Follows no link, since one could lead to the answers or to another student's work."""
    if entry.is_dir() and not entry.is_symlink():
        for inner in shown_entries(entry):
            if inner.name not in BUILD_FOLDERS:
                yield from files_in(inner)
    else:
        yield entry


def submission_of(student: str, entries: list[Path]) -> Submission:
    try:
        files = [path for entry in entries for path in files_in(entry)]
    except (OSError, RecursionError) as error:
        return Submission(student, None, fault=f"cannot be read: {error}")
    plain = [path for path in files if path.is_file() and not path.is_symlink()]
    sources = [path for path in plain if languages_of(path)]
    if len(sources) == 1:
        headers = (p for p in plain if p.suffix in (".h", ".hpp") and p.parent == sources[0].parent)
        return Submission(student, sources[0], tuple(headers))
    names = ", ".join(readable(path.name) for path in (sources or files)[:5])
    fault = "more than one source file" if sources else "no source file, only"
    return Submission(student, None, fault=f"{fault}: {names}" if files else "an empty folder")


def find_submissions(folder: Path, ignored: list[Path]) -> list[Submission]:
    while inner := sole_folder(folder):
        # A class of one, in a folder of its own, is no wrapping.
        stems = [path.stem.lower() for path in shown_entries(inner)]
        if len(stems) <= 1 and set(stems) <= set(NOBODYS_NAMES):
            break
        folder = inner
    by_student: dict[str, list[Path]] = {}
    earlier_marks = set(map(os.path.realpath, ignored))
    for entry in (
        entry for entry in shown_entries(folder) if os.path.realpath(entry) not in earlier_marks
    ):
        by_student.setdefault(readable(entry.name if entry.is_dir() else entry.stem), []).append(
            entry
        )
    return [submission_of(name, by_student[name]) for name in sorted(by_student, key=natural_order)]
