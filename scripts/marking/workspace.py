"""Lays a student's files out in a folder, so that each program can be built."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from judging.build.sources import programs_among
from judging.paths import portable_name
from marking.table import Line


class Workspace:
    """A student's code. Each folder, archive or attempt gets a folder of its own."""

    def __init__(self, lines: Sequence[Line], home: Path) -> None:
        self.home = home
        self.folders: dict[tuple[int, str, str], Path] = {}  # by export, hand-in and attempt
        self.places = {line: self.copy_in(line) for line in lines}
        self.lines = {place: line for line, place in self.places.items()}
        self.sources = [line for line in lines if line.is_source]
        typed = [self.places[line] for line in self.sources if line.file.has_a_language]
        # Those that can start, and that no other file imports.
        self.programs = {self.lines[place] for place in programs_among(typed, home)}
        self.programs.update(line for line in self.sources if not line.file.has_a_language)
        projects = {home}.union(*(self.places[line].parents for line in self.programs))
        self.by_project: dict[Path, list[Path]] = {}
        for path in self.lines:
            nearest = next(folder for folder in path.parents if folder in projects)
            self.by_project.setdefault(nearest, []).append(path)

    def copy_in(self, line: Line) -> Path:
        is_loose = line.hand_in == line.path
        key = line.batch, "" if is_loose else line.hand_in, line.match.attempt if line.match else ""
        folder = self.folders.setdefault(key, self.home / str(len(self.folders)))
        place = folder.joinpath(*map(portable_name, line.own_parts or [line.file.name]))
        if place.exists() or any(map(Path.is_file, place.parents)):
            place = Path(tempfile.mkdtemp(dir=self.home), place.name)
        place.parent.mkdir(parents=True, exist_ok=True)
        assert line.file.copy
        shutil.copyfile(line.file.copy, place)
        return place

    def usable_by(self, line: Line) -> list[Path]:
        """The files that a program may use: all but those that lie nearer to another program."""
        folders = self.places[line].parents
        return [path for folder in folders for path in self.by_project.get(folder, ())]
