"""Finds the hand-ins of an export: by a layout, by the roster, or at its top."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from marking.evidence import Index
from marking.handed_in import File, Submissions, without_archive_suffix
from marking.layouts import Layout, Match, platform_layout
from marking.names import Problems
from marking.roster import Enrolled
from marking.table import Line
from marking.words import BUILD_FOLDER, PAPER

Folder = tuple[str, ...]


class Reading(NamedTuple):
    """How an export was read."""

    patterns: list[str]
    is_stated: bool  # by the teacher, or by a platform


class Tree:
    """The folders of an export, with the work that lies in each."""

    def __init__(self, files: Sequence[File], problems: Problems, index: Index) -> None:
        self.problems, self.index = problems, index
        self.entries: dict[Folder, set[str]] = defaultdict(set)
        self.students: dict[Folder, set[Enrolled]] = defaultdict(set)  # whom names in it give
        self.programs: Counter[Folder] = Counter()
        for file in files:
            named = [index.named_by(stem) for stem in file.stems()]
            is_built = any(map(BUILD_FOLDER.fullmatch, file.parts[:-1]))
            for depth, name in enumerate(file.parts):
                folder = file.parts[:depth]
                self.entries[folder].add(name)
                self.students[folder].update(*named[depth:])
                self.programs[folder] += (file.may_start or not file.is_source) and not is_built

    def holds_hand_ins(self, folder: Folder) -> bool:
        """Whether a folder is opened, and so is no hand-in itself."""
        name, students = without_archive_suffix(folder[-1]), self.students[folder]
        if self.index.named_by(name):
            return False
        if students:
            return len(students) > 1 or not self.index.evidence_in(name).only_a_number
        is_alone = len(self.entries[folder[:-1]]) == 1
        # Under such a name, the roster may still know the files by their short numbers.
        is_nobodys = self.index.has_students and not self.index.could_be_a_name(name)
        return self.programs[folder] > len(self.problems.graded) and (is_alone or is_nobodys)

    def depth_of_hand_in(self, file: File) -> int:
        folders = range(1, len(file.parts))
        closed = (end - 1 for end in folders if not self.holds_hand_ins(file.parts[:end]))
        return next(closed, len(file.parts) - 1)


def drop_papers(lines: Sequence[Line], is_stated: bool) -> None:
    """A file that is no code is a hand-in only where others stand, and if it is no mere paper."""
    works = [line for line in lines if line.is_work] or lines
    places = {line.file.parts[: line.match.depth] for line in works if line.match}
    for line in lines:
        file, match = line.file, line.match
        if match and not (line.is_work or file.copy or file.has_a_language or match.platform):
            place = file.parts[: match.depth]
            is_paper = match.depth == len(file.parts) - 1 and PAPER.fullmatch(file.name)
            if is_paper or not (place in places or (is_stated and not place)):
                line.match = None


def find_hand_ins(
    submissions: Submissions,
    lines: Sequence[Line],
    given: Sequence[Layout],
    problems: Problems,
    index: Index,
) -> Reading:
    """Gives each line its match."""
    kept = [line.file for line in lines if not line.passed_over or line.file.is_unchanged]
    works = [line.file for line in lines if line.is_work] or kept
    stated = [layout for layout in given if any(map(layout.match, kept))]
    if not stated and (platform := platform_layout(works, problems, index.has_students)):
        stated = [platform]
    if stated:
        for line in lines:
            line.match = next(filter(None, (layout.match(line.file) for layout in stated)), None)
        drop_papers(lines, is_stated=True)
        return Reading([layout.pattern for layout in stated], is_stated=True)

    tree, title = Tree(works, problems, index), without_archive_suffix(submissions.title)
    if (owners := index.named_by(title)) and tree.students[()] <= owners:
        for line in lines:  # the export is one student's own folder or archive
            line.match = Match(title, -1, line.file.meant_parts)
        return Reading([], is_stated=False)

    @cache
    def layout_at(depth: int) -> Layout:
        return Layout("*/" * depth + "{student}", problems)

    for line in lines:
        line.match = layout_at(tree.depth_of_hand_in(line.file)).match(line.file)
        line.may_be_in_a_class = True
    drop_papers(lines, is_stated=False)
    depths = {line.match.depth for line in lines if line.match and not line.passed_over}
    return Reading([layout_at(depth).pattern for depth in sorted(depths)], is_stated=False)
