"""Which files are passed over, and which of those that were not judged may be programs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from marking.table import NOBODY, Line
from marking.words import BUILD_FOLDER, LITTER

UNPLACED = "unplaced"
STARTER, BY_CORRECTION, OURS = "the starter, unchanged", "by a correction", "the judge's own"
# Beside this file lies a handout, which a student may hand in whole. These parts of it are ours.
HANDOUTS_MARK = ("scripts", "judging", "verdicts.py")
HANDED_OUT = re.compile(
    r"(scripts/)?judge\.py|index\.html|([^/]+)/\2(\.zh)?\.html"
    r"|scripts/((judging|problems|template|include)/.*)?"
    r"|testdata.*(/|/order\.txt|\.(in|out|ini|h|md))"
    r"|testdata/.*/(starter/main|checker|interactor|referee|validator|__init__)\.\w+"
)
FEEDBACK = re.compile(r"(?s).*\.feedback(\.(kept|new)\d+)?\.txt")
TEXT_OR_OTHER_LANGUAGE = re.compile(r"(?is)[^.]+|.*\.(txt|bak|pas|go|kt|cs|ipynb)")
NEVER_A_PROGRAM = re.compile(
    r"(?is)\._.*|.*\.(in|out|ans)(\.txt)?|makefile|license|readme.*|cmakelists\.txt"
)
# These have a main, and come with a handout or a build folder.
TOOLS_PROGRAM = re.compile(r"(checker|interactor|referee|CMake\w+CompilerId)\.\w+")


class Fate(NamedTuple):
    status: str
    problem: str = ""


def sift(lines: Sequence[Line], outputs: Sequence[re.Pattern[str]]) -> None:
    """Passes over those files of one export that are nobody's work, whoever handed them in."""
    depth, paths = len(HANDOUTS_MARK), [line.file.parts for line in lines]
    handouts = {parts[:-depth] for parts in paths if parts[-depth:] == HANDOUTS_MARK}
    folders = {parts[:end] for parts in paths for end in range(len(parts))}
    # LemonLime keeps the problems' data beside the students' sources.
    contests = {each[:-1] for each in folders if each[-1:] in (("source",), ("answers",))}

    def reason(line: Line) -> str:
        parts = line.file.parts
        if line.correction and line.correction.student == NOBODY:
            return BY_CORRECTION
        if line.is_named_by_teacher and line.file.copy:
            return ""
        for start in range(len(parts)):
            if parts[:start] in handouts and HANDED_OUT.fullmatch("/".join(parts[start:])):
                return "a part of the handout"
            if parts[start : start + 2] == ("target", "judge"):
                return OURS
            if parts[:start] in contests and parts[start] == "data":
                return "the contest's data"
        if any(pattern.fullmatch(parts[-1]) for pattern in (FEEDBACK, *outputs)):
            return OURS
        if LITTER.fullmatch(parts[-1]):
            return "litter"
        return STARTER if line.file.is_unchanged else ""

    for line in lines:
        line.passed_over = reason(line)


def sift_hand_ins(lines: Sequence[Line]) -> None:
    """Once the hand-ins are known, since a student may have the name of a build folder."""
    for line in lines:
        is_built = any(map(BUILD_FOLDER.fullmatch, line.own_parts[:-1]))
        if is_built and not (line.passed_over or line.is_named_by_teacher):
            line.passed_over = "in a build folder"


def shows_a_hand_in(line: Line) -> bool:
    """Whether the file tells that its student has handed something in, even if it is no work."""
    if line.passed_over == "litter":
        return line.file.has_a_language and not NEVER_A_PROGRAM.fullmatch(line.file.name)
    return line.passed_over in ("", STARTER, "in a build folder")


def may_be_program(line: Line) -> bool:
    file = line.file
    if line.passed_over in (BY_CORRECTION, OURS) or file.is_unchanged:
        return False
    if file.fault:
        return not line.passed_over
    is_a_tools = line.passed_over and TOOLS_PROGRAM.fullmatch(file.name)
    if is_a_tools or NEVER_A_PROGRAM.fullmatch(file.name):
        return False
    if line.passed_over:  # whose modules and texts are seldom the student's own
        return file.has_a_language and (file.may_start or file.copy is None)
    return file.has_a_language or bool(TEXT_OR_OTHER_LANGUAGE.fullmatch(file.name))


def fate_of_unused(line: Line) -> Fate:
    if line.passed_over:
        return Fate(f"passed over: {line.passed_over}")
    if line.student is None:
        return Fate(UNPLACED if line.is_work else "passed over: not a hand-in")
    return Fate("passed over: not used" if line.file.copy else "passed over: no source file")
