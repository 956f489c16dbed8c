"""What the judge can conclude, and how it is printed."""

from __future__ import annotations

import os
import sys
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

    @property
    def passed(self) -> bool:
        return self.verdict == "AC"


def painted(text: str, good: bool) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{32 if good else 31}m{text}\x1b[0m"


def visible(text: str) -> str:
    """Spells out what cannot be seen, which also keeps a solution's escapes off the terminal."""

    def spelled(char: str) -> str:
        if "\udc80" <= char <= "\udcff":  # a byte that is not UTF-8
            return f"\\x{ord(char) - 0xDC00:02x}"
        return char if char.isprintable() else char.encode("unicode_escape").decode()

    return "".join(map(spelled, text))


def clipped(text: str, length: int = 200) -> str:
    return visible(text[:length]) + ("..." if len(text) > length else "")


def print_detail(detail: str) -> None:
    for line in detail.splitlines():
        print(f"    {line}".rstrip())


def print_result(name: str, result: Result, width: int = 0) -> None:
    verdict = painted(f"{result.verdict:3}", result.passed)
    memory = "memory not measured" if result.megabytes is None else f"{result.megabytes:6.1f} MB"
    print(f"{visible(name).ljust(width)}  {verdict} {result.seconds:7.3f} s {memory}")
    print_detail(result.detail)


def print_totals(passed: int, failed: int) -> int:
    """Prints the closing line and returns the exit code."""
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0
