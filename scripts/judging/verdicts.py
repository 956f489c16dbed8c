"""What the judge can conclude, and how outside text is quoted in its reasons."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass


class JudgeError(Exception):
    """Wrong use or broken data: no fault of the solution."""


class WrongAnswer(Exception):
    """Raised by a checker or an interactor, with the reason."""


class CompileError(Exception):
    """Carries the compiler's message."""


@dataclass(frozen=True)
class Result:
    verdict: str
    detail: str = ""
    seconds: float = 0.0
    megabytes: float | None = None
    partial: float = 0.0  # the share of the case's points that a checker gives a wrong answer
    output: bytes | None = None  # the start of what a failing program printed, if not interactive
    may_be_the_machine: bool = False  # whether a busy machine could be the cause of the failure

    @property
    def passed(self) -> bool:
        return self.verdict == "AC"

    @property
    def credit(self) -> float:
        return 1.0 if self.passed else self.partial


def visible(text: str) -> str:
    """Spells out what cannot be seen, which also keeps a solution's escapes off the terminal."""

    def spelled(char: str) -> str:
        if "\udc80" <= char <= "\udcff":  # a byte that is not UTF-8
            return f"\\x{ord(char) - 0xDC00:02x}"
        return char if char.isprintable() else char.encode("unicode_escape").decode()

    return "".join(map(spelled, text))


def clipped(text: str, length: int = 200) -> str:
    return visible(text[:length]) + ("..." if len(text) > length else "")


def first_few(names: list[str], most: int = 5) -> str:
    """A list for a message."""
    return ", ".join(names if len(names) <= most else [*names[:most], "..."])


def width(text: str) -> int:
    """How many cells of a terminal the text takes."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
