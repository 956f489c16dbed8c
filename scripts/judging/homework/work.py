"""A student's work: the programs in their hand-ins, laid out in a folder of their own."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judging.build.languages import has_main, languages_of
from judging.encoding import source_text
from judging.homework.layouts import HandIn
from judging.homework.names import Label, pattern_of, problem_in, without_copy_mark
from judging.paths import portable_name


@dataclass(frozen=True)
class Attempt:
    """A source file that may be the student's program for a problem."""

    source: Path
    among: tuple[Path, ...]  # the files that it may use
    shown: str  # its name as it was handed in
    problem: str | None  # the one that its name or folder gives
    age: tuple[int, ...]  # greater for later work
    whole: bool  # it has a main function, or no other file imports it
    named_exactly: bool


@dataclass(frozen=True)
class Fault:
    reason: str
    ours: bool  # the machine's, and not the student's
    batch: int


@dataclass
class Work:
    label: Label
    batch: int  # which --submissions it came with
    name: str = ""  # for the table
    attempts: list[Attempt] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    other_files: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # about whose it is
    absent: bool = False

    def add(self, more: Work) -> None:
        self.attempts += more.attempts
        self.faults += more.faults
        self.other_files += more.other_files
        self.doubts += more.doubts
        self.absent = False


def is_whole(source: Path, codes: dict[Path, str]) -> bool:
    language = languages_of(source)[0]
    if not language.is_script:
        return has_main(codes[source])
    use = rf"""(import|from|require\()[\s"'./\w]*\b{re.escape(source.stem)}\b"""
    others = (code for path, code in codes.items() if path != source)
    return source.stem != "__init__" and not any(re.search(use, code) for code in others)


def nearness(one: Path, other: Path) -> int:
    return len(Path(os.path.commonpath([one, other])).parts)


def work_of(hand_ins: Sequence[HandIn], batch: int, problems: Sequence[str], scratch: Path) -> Work:
    """The hand-ins are one student's, such as the three files that Canvas gives for three."""
    work, home = Work(hand_ins[0].label, batch), Path(tempfile.mkdtemp(dir=scratch))
    placed: dict[Path, tuple[Label, tuple[str, ...]]] = {}
    for hand_in in hand_ins:
        label = hand_in.label
        for entry in hand_in.entries:
            parts = (label.file or entry.parts[0], *entry.parts[1:])
            if entry.fault:
                work.faults.append(
                    Fault(f"{'/'.join(parts[1:] or parts)}: {entry.fault}", entry.our_fault, batch)
                )
            elif entry.copy:
                place = home.joinpath(*map(portable_name, parts))
                while place.exists() or any(map(Path.is_file, place.parents)):
                    place = Path(tempfile.mkdtemp(dir=home), place.name)
                place.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(entry.copy, place)
                placed[place] = label, parts
            elif parts[-1]:
                work.other_files.append(parts[-1])

    codes = {path: source_text(path) for path in placed if languages_of(path)}
    wholes = [path for path in codes if is_whole(path, codes)]
    work.other_files += [parts[-1] for path, (_, parts) in placed.items() if path not in codes]
    for source in codes:
        label, parts = placed[source]
        names = [Path(parts[-1]).stem, *reversed(parts[:-1])]
        problem = next(filter(None, (problem_in(name, problems) for name in names)), label.problem)
        stem = without_copy_mark(names[0])[0]
        # Each of several projects keeps its own files.
        among = [
            p
            for p in placed
            if all(nearness(p, source) >= nearness(p, w) for w in wholes if w != p)
        ]
        work.attempts.append(
            Attempt(
                source,
                tuple(among),
                "/".join(parts[1:] if len(parts) > 1 and len(hand_ins) == 1 else parts),
                problem,
                (batch, label.copy, max(without_copy_mark(name)[1] for name in names)),
                source in wholes,
                bool(problem and pattern_of(problem).fullmatch(stem)),
            )
        )
    return work
