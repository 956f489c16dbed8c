"""Layouts: patterns that say where in a path the student's name stands."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judging.verdicts import JudgeError
from marking.handed_in import ARCHIVE_SUFFIX, File
from marking.names import Problems
from marking.words import LATE

# The names that each platform writes. `id` tells namesakes apart, and `file` is the name that the
# student gave a file.
PLATFORMS = {
    "moodle": r"(?P<student>[^/]+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>[^/]*)",
    "canvas": r"(?P<late_and_anonymous>LATE_)?"
    r"(?P<student>(?P<anonymous>anon_)?[^/_]+)_(?P<late>(?i:late)_)?(?(anonymous)|(?P<id>\d+)_)"
    r"(?:\d{3,}_|(?=(?:text|link)\.html))(?P<file>[^/]+)",
    "blackboard": r"[^/_]+_(?P<student>[^/]+?)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})"
    r"(?:_(?P<file>[^/]+)|\.txt)",
    "lemonlime": r"(?:source|answers)/(?P<student>[^/]+)(?=/)",
}
FIELDS = ("student", "problem", "class", "attempt")
# What Canvas adds to each file that is handed in again.
CANVAS_AGAIN = re.compile(r"(?s)(.+)-\d{1,2}(\.[^.]*)")


@dataclass(frozen=True)
class Match:
    """What a layout makes of one path."""

    label: str  # what stands for the student
    depth: int  # of the name that holds it
    own_parts: tuple[str, ...]  # the path as the student made it
    platform: str = ""
    platform_id: str = ""
    class_name: str = ""
    problem: str | None = None
    attempt: str = ""  # the files of one attempt are built together
    late: bool = False


class Layout:
    def __init__(self, pattern: str, problems: Problems) -> None:
        self.pattern, self.problems = pattern, problems
        names = re.findall(r"\{(.*?)\}", pattern)
        self.platform = next((name for name in names if name in PLATFORMS), "")
        if unknown := [name for name in names if name not in (*FIELDS, *PLATFORMS)]:
            known = ", ".join(f"{{{name}}}" for name in (*FIELDS, *PLATFORMS))
            raise JudgeError(f"--layout {pattern}: there is no {{{unknown[0]}}}, only {known}")
        if sum(name in ("student", *PLATFORMS) for name in names) != 1:
            raise JudgeError(f"--layout {pattern}: it needs {{student}}, once")
        if len(set(names)) < len(names) or {"blackboard", "attempt"} <= set(names):
            raise JudgeError(f"--layout {pattern}: a field may stand only once")
        parts = pattern.replace("\\", "/").strip("/").split("/")
        self.regex = re.compile(f"{ARCHIVE_SUFFIX}?/".join(map(self.regex_of, parts)))

    def regex_of(self, part: str) -> str:
        """That of one name in the pattern."""
        meanings = {
            **{f"{{{name}}}": regex for name, regex in PLATFORMS.items()},
            "{student}": "(?P<student>[^/]+?)",
            "{class}": "(?P<class>[^/]+?)",
            "{problem}": f"(?P<problem>{self.problems.any_name})",
            "{attempt}": r"(?P<attempt>[^/]+?)"
            if part == "{attempt}"
            else r"(?P<attempt>\d[^/]*?)",
            "*": "[^/]*",
        }
        pieces = re.split(r"(\{\w+\}|\*)", part.removesuffix(".*"))
        regex = "".join(meanings.get(piece, re.escape(piece)) for piece in pieces)
        if part.endswith(".*"):
            return rf"{regex}(?:{ARCHIVE_SUFFIX}|\.[^/.]*)(?=/|$)"
        return rf"{regex}(?=/|$|{ARCHIVE_SUFFIX}(?:/|$))" if part.endswith("}") else regex

    def match(self, file: File) -> Match | None:
        parts = file.meant_parts
        path = "/".join(parts)
        found = self.regex.match(path)
        if found is None:
            return None
        fields = {name: text for name, text in found.groupdict().items() if text}
        depth = path.count("/", 0, found.start("student"))
        label = fields["student"]
        is_file = depth == len(parts) - 1
        if is_file and found.end("student") == len(path):
            label = Path(label).stem
        own_name = fields.get("file", parts[depth] if is_file else "")
        again = CANVAS_AGAIN.fullmatch(own_name) if self.platform == "canvas" else None
        if again:
            own_name = again[1] + again[2]
        above = file.stems()[:depth]
        return Match(
            label,
            depth,
            (own_name, *parts[depth + 1 :]) if own_name else parts[depth + 1 :],
            self.platform,
            fields.get("id", ""),
            fields.get("class", ""),
            self.problems.named_in(fields.get("problem", "")),
            fields.get("attempt", ""),
            "late" in fields or "late_and_anonymous" in fields or any(map(LATE.fullmatch, above)),
        )


def platform_layout(works: Sequence[File], problems: Problems, has_roster: bool) -> Layout | None:
    """The layout of the platform that named most of the work, at one depth."""
    for depth in range(max((len(file.parts) for file in works), default=0)):
        for name in PLATFORMS:
            layout = Layout("*/" * depth + f"{{{name}}}", problems)
            matching = list(filter(layout.match, works))
            # Anyone may call a folder `answers`: a contest has just one, and a roster knows better.
            places = {file.parts[: depth + 1] for file in matching}
            is_unsure = name == "lemonlime" and (len(places) > 1 or has_roster)
            if 2 * len(matching) > len(works) and not is_unsure:
                return layout
    return None
