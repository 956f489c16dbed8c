"""Prints verdicts for a person at a terminal. Nothing from outside reaches it unescaped."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Mapping

from judging.encoding import EXCERPT_BYTES
from judging.judge.scores import Score
from judging.verdicts import Result, clipped, visible, width

FAILURES_EXPLAINED = 3


def painted(text: str, good: bool) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{32 if good else 31}m{text}\x1b[0m"


def safe_lines(text: str) -> list[str]:
    return [visible(line.expandtabs(4)) for line in text.split("\n")] if text else []


def padded(name: str, room: int) -> str:
    return visible(name) + " " * (room - width(visible(name)))


def widest(names: Iterable[str]) -> int:
    return max((width(visible(name)) for name in names), default=0)


def excerpt(start: bytes, most_lines: int) -> list[str]:
    """The first lines of a file, given what `start_of` read."""
    lines = start[:EXCERPT_BYTES].decode(errors="surrogateescape").splitlines()
    kept = [visible(line.expandtabs(4)) for line in lines[:most_lines]]
    if len(start) > EXCERPT_BYTES or len(lines) > most_lines:
        kept.append("...")
    return kept or ["(empty)"]


def print_detail(detail: str) -> None:
    for line in safe_lines(detail.strip("\n")):
        print(f"    {line}".rstrip())


def result_line(name: str, result: Result, room: int = 0) -> str:
    verdict = painted(f"{result.verdict:3}", result.passed)
    memory = "memory not measured" if result.megabytes is None else f"{result.megabytes:6.1f} MB"
    return f"{padded(name, room)}  {verdict} {result.seconds:7.3f} s {memory}"


def print_result(name: str, result: Result, room: int = 0) -> None:
    print(result_line(name, result, room))
    print_detail(result.detail)


class ResultPrinter:
    """Explains the first few failures in full, and gives each later one a line."""

    def __init__(self) -> None:
        self.failures = 0

    def print(self, name: str, result: Result, room: int = 0) -> None:
        if not result.passed:
            self.failures += 1
        if result.passed or self.failures <= FAILURES_EXPLAINED:
            print_result(name, result, room)
        else:
            reason = clipped(result.detail.strip().partition("\n")[0], 60)
            print(f"{result_line(name, result, room)}  {reason}")


def print_notes(notes: Iterable[str], skipped: Mapping[str, str] | None = None) -> None:
    for name, reason in (skipped or {}).items():
        print(visible(f"{name}: skipped: {reason}"))
    for note in filter(None, notes):
        print(f"note: {visible(note)}")


def print_score(score: Score) -> None:
    for part in score.subtasks:
        lacking = f", since it needs subtask {', '.join(part.lacking)}" if part.lacking else ""
        points = f"{part.points:g} of {part.subtask.points:g}"
        print(visible(f"subtask {part.subtask.name}: {points}{lacking}"))
    print(f"score: {score.percent:g}")


def print_totals(passed: int, failed: int, skipped: int = 0) -> int:
    """Prints the closing line and returns the exit code."""
    totals = f"{passed} passed, {failed} failed"
    print(f"{totals}, {skipped} skipped" if skipped else totals)
    return 1 if failed else 0
