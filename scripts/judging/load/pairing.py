"""Finds the files of a folder's cases, at any depth, and pairs them."""

from __future__ import annotations

import filecmp
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judging.load.problem import Case
from judging.paths import shown
from judging.verdicts import JudgeError

LITTER = re.compile(r"\._.*|\.git|\.DS_Store|__MACOSX|__pycache__|(?i:thumbs\.db|desktop\.ini)")
BY_SUFFIX = re.compile(r"(?is)(?P<stem>.+)\.(?P<role>in|out|ans|err|args)(\.txt)?")
BY_PREFIX = re.compile(r"(?i)(?P<role>in|out|ans)(put|wer)?[-_. ]?(?P<stem>\d*)\.txt")
BY_INFIX = re.compile(r"(?i)(?P<head>.+_)(?P<role>in|out)put(?P<stem>\d+)\.txt")
# Files that are no case to us, though their author may think so.
SUSPECT = re.compile(r"(?i)(.*[\W_\d])?(in|out|ans|input|output|answer|expected)([\W_\d].*)?")
NO_DATA = re.compile(r"(?i).*\.(md|svg|py|rs|c|cc|cpp|h|java|js|tex|desc|yaml)")

Key = tuple[str, ...]  # a case's folders, then its own name
Group = dict[str, Path]  # its files, by role


def natural_order(name: str) -> list[str | int]:
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def listed(folder: Path) -> list[Path]:
    """A folder's entries in natural order, without archivers' litter."""
    names = (name for name in os.listdir(folder) if not LITTER.fullmatch(name))
    return [folder / name for name in sorted(names, key=lambda name: (natural_order(name), name))]


def walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Every file below the folder, and each locked folder. Links lead in no circle."""
    if (real := folder.resolve()) not in above:
        for path in listed(folder):
            open_folder = path.is_dir() and os.access(path, os.R_OK | os.X_OK)
            yield from walk(path, (*above, real)) if open_folder else [path]


def is_put_away(folders: Sequence[str]) -> bool:
    """Whether one of the names is like .trash or __old."""
    return any(name.startswith((".", "__")) for name in folders)


def is_surely_input(path: Path, folder: Path) -> bool:
    """Whether it is a NAME.in in the top folder.

    What is wrong with such a case is broken data. Any other may be a draft, and is skipped.
    """
    return path.parent == folder and path.suffix.lower() == ".in" and not is_put_away([path.name])


class CaseFile(NamedTuple):
    case: str  # the case's own name
    role: str  # "in", "out", "ans", "err" or "args"


def case_file(path: Path) -> CaseFile | None:
    """What the file's name makes of it, if it is a part of a case."""
    if found := BY_SUFFIX.fullmatch(path.name):
        return CaseFile(found["stem"], found["role"].lower())
    if found := BY_PREFIX.fullmatch(path.name):
        return CaseFile(f"input{found['stem']}", found["role"].lower())
    if found := BY_INFIX.fullmatch(path.name):
        return CaseFile(f"{found['head']}input{found['stem']}", found["role"].lower())
    return None


def is_compilers_output(path: Path) -> bool:
    if path.name != "a.out":
        return False
    with path.open("rb") as file:
        return file.read(4) in (b"\x7fELF", b"\xcf\xfa\xed\xfe")


def join_halves(groups: dict[Key, Group]) -> None:
    """Joins an answer to an input that differs in letter case, or lies in in/ beside its out/."""
    inputs = {tuple(map(str.casefold, key)): key for key in groups if "in" in groups[key]}
    for key in [key for key in groups if "in" not in groups[key]]:
        *folders, name = map(str.casefold, key)
        beside = [*folders[:-1], *(re.sub("^out", "in", last) for last in folders[-1:])]
        home = inputs.get((*folders, name)) or inputs.get((*beside, name))
        if home and groups[home].keys().isdisjoint(groups[key]):
            groups[home].update(groups.pop(key))


class Pairing(NamedTuple):
    cases: list[Case]
    skipped: dict[str, str]  # what looks like a part of a case but is not used, with the reason


def pair(folder: Path, files: Sequence[Path]) -> Pairing:
    groups: dict[Key, Group] = {}
    skipped: dict[Path, str] = {}
    for path in sorted(files, key=lambda path: path.suffix.lower() == ".txt"):
        folders, known = path.parts[len(folder.parts) : -1], case_file(path)
        if path.is_dir():
            skipped[path] = "the folder cannot be read"
        elif known and (is_put_away(folders) or path.name.startswith(".")):
            skipped[path] = "it is hidden, or its folder's name starts with __"
        elif known and path.is_file() and not is_compilers_output(path):
            twin = groups.setdefault((*folders, known.case), {}).setdefault(known.role, path)
            if twin != path:
                skipped[path] = f"{twin.name} is used in its place"
        elif known or (SUSPECT.fullmatch(path.name) and not NO_DATA.fullmatch(path.name)):
            skipped[path] = "no part of a case"
    join_halves(groups)

    cases = []
    for key, group in groups.items():
        given, out, ans, err = map(group.get, ("in", "out", "ans", "err"))
        if given is None:
            skipped.update(dict.fromkeys(group.values(), "it has no input"))
        elif out and ans and not filecmp.cmp(out, ans, shallow=False):
            if is_surely_input(given, folder):
                raise JudgeError(f"{shown(out)} and {shown(ans)} differ; keep the right one")
            skipped[given] = f"{out.name} and {ans.name} differ"
        else:
            message = err if err and err.stat().st_size else None
            cases.append(Case("/".join(key), given, out or ans, message, group.get("args")))
    cases.sort(key=lambda case: natural_order(case.name))
    return Pairing(cases, {p.relative_to(folder).as_posix(): why for p, why in skipped.items()})
