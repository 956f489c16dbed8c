"""Lays a student's files out in a folder, so that each program can be built."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judging.build.languages import languages_of
from judging.build.sources import programs_among
from judging.paths import portable_name
from marking.table import Line


@dataclass(frozen=True, eq=False)
class Attempt:
    """A source file that may be the student's program for a problem."""

    line: Line
    source: Path
    is_program: bool  # it can start, and no other file imports it


class Workspace:
    """A student's code. Each folder, archive or attempt gets a folder of its own."""

    def __init__(self, lines: Sequence[Line], home: Path) -> None:
        self.home = home
        self.folders: dict[object, Path] = {}
        self.lines = {self.copy_in(line): line for line in lines}
        sources = [path for path, line in self.lines.items() if line.is_source]
        programs = set(programs_among([path for path in sources if languages_of(path)], home))
        programs.update(path for path in sources if not languages_of(path))
        self.attempts = [Attempt(self.lines[path], path, path in programs) for path in sources]
        projects = {folder for program in programs for folder in program.parents} | {home}
        self.by_project: dict[Path, list[Path]] = {}
        for path in self.lines:
            nearest = next(folder for folder in path.parents if folder in projects)
            self.by_project.setdefault(nearest, []).append(path)

    def copy_in(self, line: Line) -> Path:
        is_loose = line.hand_in == line.path
        key = line.batch, "" if is_loose else line.hand_in, line.match and line.match.attempt
        folder = self.folders.setdefault(key, self.home / str(len(self.folders)))
        place = folder.joinpath(*map(portable_name, line.own_parts or [line.file.name]))
        if place.exists() or any(map(Path.is_file, place.parents)):
            place = Path(tempfile.mkdtemp(dir=self.home), place.name)
        place.parent.mkdir(parents=True, exist_ok=True)
        assert line.file.copy
        shutil.copyfile(line.file.copy, place)
        return place

    def usable_by(self, attempt: Attempt) -> list[Path]:
        """The files that a program may use: all but those that lie nearer to another program."""
        return [
            path for folder in attempt.source.parents for path in self.by_project.get(folder, ())
        ]
