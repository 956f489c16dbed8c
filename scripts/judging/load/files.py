"""Finds the files of a folder's cases, at any depth, and pairs them."""

from __future__ import annotations

import filecmp
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from judging.paths import shown
from judging.verdicts import JudgeError

LITTER = re.compile(r"\._.*|\.git|\.DS_Store|__MACOSX|__pycache__|(?i:thumbs\.db|desktop\.ini)")
BY_SUFFIX = re.compile(r"(?is)(?P<stem>.+)\.(?P<role>in|out|ans|err|args)(\.txt)?")
BY_PREFIX = re.compile(r"(?i)(?P<role>in|out|ans)(put|wer)?[-_. ]?(?P<stem>\d*)\.txt")
# Files that are no case to us, though their author may think so.
SUSPECT = re.compile(r"(?i)(.*[\W_\d])?(in|out|ans|input|output|answer|expected)([\W_\d].*)?")
NO_DATA = re.compile(r"(?i).*\.(md|svg|py|rs|c|cc|cpp|h|java|js|tex|desc|yaml)")


@dataclass(frozen=True)
class Stored:
    """The files of one case."""

    name: str
    given: Path
    answer: Path | None = None
    message: Path | None = None  # the .err file
    args: Path | None = None


def natural_order(name: str) -> list[str | int]:
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def listed(folder: Path) -> list[Path]:
    """A folder's entries in natural order, without archivers' litter."""
    names = (name for name in os.listdir(folder) if not LITTER.fullmatch(name))
    return [folder / name for name in sorted(names, key=lambda name: (natural_order(name), name))]


def walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Every file below the folder. Links are followed, but never in a circle."""
    if (real := folder.resolve()) not in above:
        for path in listed(folder):
            yield from walk(path, (*above, real)) if path.is_dir() else [path]


def role_of(path: Path) -> tuple[str, str] | None:
    """The case's own name, and "in", "out", "ans", "err" or "args"."""
    if found := BY_SUFFIX.fullmatch(path.name):
        return found["stem"], found["role"].lower()
    if found := BY_PREFIX.fullmatch(path.name):
        return f"input{found['stem']}", found["role"].lower()
    return None


def is_compiled(path: Path) -> bool:
    """A compiler's a.out is no answer."""
    with path.open("rb") as file:
        return file.read(4) in (b"\x7fELF", b"\xcf\xfa\xed\xfe")


def pair(folder: Path, files: Sequence[Path]) -> tuple[list[Stored], list[str]]:
    """The cases, and the names of files that look like parts of one but are not."""
    groups: dict[tuple[str, ...], dict[str, Path]] = {}
    strays = []
    for path in files:
        parts, known = path.parts[len(folder.parts) :], role_of(path)
        hidden = any(part.startswith(".") for part in parts)
        if known and not hidden and not (path.name == "a.out" and is_compiled(path)):
            twin = groups.setdefault((*parts[:-1], known[0]), {}).setdefault(known[1], path)
            if twin != path:
                raise JudgeError(f"{shown(twin)} and {shown(path)} are one case's; keep one")
        elif known or (SUSPECT.fullmatch(path.name) and not NO_DATA.fullmatch(path.name)):
            strays.append("/".join(parts))

    # Inputs and answers may lie in two folders side by side: in/ and out/, or input/ and output/.
    for key in [key for key in groups if len(key) > 1 and "in" not in groups[key]]:
        home = (*key[:-2], re.sub("^out", "in", key[-2]), key[-1])
        if groups.get(home, {}).keys() == {"in"}:
            groups[home].update(groups.pop(key))

    cases = []
    for key, group in groups.items():
        out, ans, err = group.get("out"), group.get("ans"), group.get("err")
        if out and ans and not filecmp.cmp(out, ans, shallow=False):
            raise JudgeError(f"{shown(out)} and {shown(ans)} differ; keep the right one")
        if "in" in group:
            message = err if err and err.stat().st_size else None
            cases.append(Stored("/".join(key), group["in"], out or ans, message, group.get("args")))
        elif answer := out or ans:
            raise JudgeError(f"{shown(answer)} is an answer without an input")
        else:
            strays += [str(path.relative_to(folder)) for path in group.values()]
    return sorted(cases, key=lambda case: natural_order(case.name)), strays
