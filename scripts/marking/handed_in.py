"""What was handed in, as plain facts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judging.build.languages import is_code, languages_of

ARCHIVE_SUFFIX = r"(?i:\.(?:zip|rar|7z|tar|tgz|tar(?:-\d+)?\.(?:gz|bz2|xz)))"
ARCHIVE = re.compile(rf"(?s)(.+?){ARCHIVE_SUFFIX}")


@dataclass(frozen=True)
class File:
    """A file, or an empty folder, whose last part is then empty. An archive counts as a folder."""

    parts: tuple[str, ...]
    copy: Path | None = None  # only code is copied, and what a correction may name
    may_start: bool = False  # it is a script, or has a main function
    is_unchanged: bool = False  # it is a starter or another file of ours, as we handed it out
    fault: str = ""  # why code or an archive cannot be read
    our_fault: bool = False  # the machine's, and not the student's

    @property
    def name(self) -> str:
        return code_name(self.parts[-1])

    @property
    def meant_parts(self) -> tuple[str, ...]:
        return (*self.parts[:-1], self.name)

    @property
    def has_a_language(self) -> bool:
        return bool(languages_of(Path(self.name)))

    @property
    def is_source(self) -> bool:
        return self.copy is not None and self.has_a_language

    def stems(self) -> list[str]:
        """The names on its path, without the suffixes of archives and its own."""
        names = [without_archive_suffix(part) for part in self.parts]
        if names[-1] == self.parts[-1]:
            names[-1] = Path(self.name).stem
        return names


@dataclass(frozen=True)
class Submissions:
    """One --submissions."""

    path: str  # which starts those of its files
    title: str  # its own name
    files: Sequence[File]

    def path_of(self, file: File) -> str:
        return "/".join((self.path, *file.parts)).removeprefix("./")


def code_name(name: str) -> str:
    """The name that was meant: `a.cpp.txt` is what Notepad makes of `a.cpp`."""
    if name.lower().endswith(".txt") and is_code(Path(name[:-4])):
        return name[:-4]
    return name


def without_archive_suffix(name: str) -> str:
    found = ARCHIVE.fullmatch(name)
    return found[1] if found else name
