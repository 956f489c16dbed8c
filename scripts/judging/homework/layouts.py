"""Finds where in a tree of files each student's hand-in begins."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from judging.build.languages import has_main, languages_of
from judging.encoding import source_text
from judging.homework.names import GROUP, Label, is_nobodys, label_of, problem_in
from judging.homework.unpacking import Entry
from judging.paths import FEEDBACK_SUFFIX

# What lies beside the hand-ins and is none: lists, the platform's own pages, instructions.
PAPERS = re.compile(r"(?i).*\.(csv|json|xlsx?|cdf)|(readme|index|说明|作业要求|题目)(\.\w+)?")

Children = dict[tuple[str, bool], list[Entry]]  # by name, and whether it is a folder


@dataclass(frozen=True)
class HandIn:
    label: Label
    entries: list[Entry]  # their paths start with the hand-in's own file or folder


def children_of(entries: Sequence[Entry]) -> Children:
    children: Children = {}
    for entry in entries:
        children.setdefault((entry.parts[0], len(entry.parts) > 1), []).append(entry)
    return children


def inside(entries: Sequence[Entry]) -> list[Entry]:
    return [replace(entry, parts=entry.parts[1:]) for entry in entries if entry.parts[1:] != ("",)]


def is_contest(children: Children) -> bool:
    """LemonLime keeps the problems' data beside the students' sources."""
    return ("source", True) in children and ("data", True) in children


def is_program(entry: Entry) -> bool:
    languages = languages_of(Path(entry.parts[-1]))
    if not (entry.copy and languages):
        return False
    return languages[0].is_script or has_main(source_text(entry.copy))


@dataclass
class Layout:
    problems: Sequence[str]  # every name that a file may have
    asked_for: int  # how many of them are graded
    is_enrolled: Callable[[str], bool]
    ignored: Sequence[re.Pattern[str]]  # the names of the judge's own files
    passed_over: list[str] = field(default_factory=list)

    def is_nobodys(self, name: str, folder: bool) -> bool:
        return is_nobodys(name if folder else Path(name).stem, self.problems)

    def holds_students(self, name: str, entries: list[Entry], alone: bool) -> bool:
        """Whether a folder wraps hand-ins, or is one itself."""
        if label_of(name, "", self.problems).platform_id or self.is_enrolled(name):
            return False
        children = children_of(inside(entries))
        if alone and is_contest(children):
            return True
        named = [child for child in children if not self.is_nobodys(*child)]
        folders = sum(folder for _, folder in named)
        programs = sum(is_program(children[child][0]) for child in children if not child[1])
        if self.is_nobodys(name, True) and (alone or problem_in(name, self.problems)):
            return bool(named) or programs > self.asked_for
        if GROUP.fullmatch(name) and not re.search(r"\d{7}", name):
            return bool(named) or (alone and bool(children))
        known = any(
            label_of(Path(child).stem, "", ()).platform_id or self.is_enrolled(child)
            for child, _ in named
        )
        personal = sum(is_program(children[child][0]) for child in named if not child[1])
        return alone and (known or folders > 1 or folders + personal > self.asked_for)

    def without_papers(self, children: Children) -> Children:
        kept = {}
        for (name, folder), entries in children.items():
            if all(entry.parts[-1].endswith(FEEDBACK_SUFFIX) for entry in entries):
                continue
            if folder or entries[0].copy or entries[0].fault:
                kept[name, folder] = entries
            elif not any(pattern.fullmatch(name) for pattern in self.ignored):
                if PAPERS.fullmatch(name):
                    self.passed_over.append(name)
                else:
                    kept[name, folder] = entries
        return {("source", True): kept["source", True]} if is_contest(kept) else kept

    def hand_ins(self, entries: Sequence[Entry], group: str = "") -> Iterator[HandIn]:
        """`group` names the class, if there are several."""
        children = self.without_papers(children_of(entries))
        works = [
            child for child, own in children.items() if child[1] or own[0].copy or own[0].fault
        ]
        alone = len(works) == 1
        if alone and works[0][1] and self.holds_students(works[0][0], children[works[0]], True):
            self.passed_over += [name for name, folder in children if not folder]
            children = {works[0]: children[works[0]]}
        for (name, folder), own in children.items():
            if not (folder and self.holds_students(name, own, alone)):
                stem, suffix = (name, "") if folder else (Path(name).stem, Path(name).suffix)
                label = label_of(stem, suffix, self.problems, self.asked_for > 1)
                yield HandIn(replace(label, platform_id=label.platform_id or group), own)
            elif problem := problem_in(name, self.problems):
                for hand_in in self.hand_ins(inside(own), group):
                    yield replace(hand_in, label=replace(hand_in.label, problem=problem))
            else:
                yield from self.hand_ins(inside(own), group if alone else name)

    def top_hand_ins(self, name: str, entries: Sequence[Entry]) -> list[HandIn]:
        """The top may be one student's own archive or folder, with nobody's name in it."""
        children = self.without_papers(children_of(entries))
        self.passed_over.clear()
        nameless = children and all(self.is_nobodys(*child) for child in children)
        personal = not (GROUP.fullmatch(name) or self.is_nobodys(name, True))
        if nameless and personal and sum(map(is_program, entries)) <= self.asked_for:
            entries = [replace(entry, parts=(name, *entry.parts)) for entry in entries]
        return list(self.hand_ins(entries))
