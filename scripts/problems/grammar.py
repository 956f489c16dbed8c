"""Reads an input as strictly as a statement describes it."""

from __future__ import annotations

import re

WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]*")


class Lines:
    """Single blanks, LF after every line, and nothing left over. A fault is a ValueError."""

    def __init__(self, given: str) -> None:
        *self.lines, self.unfinished = given.split("\n")
        self.taken = 0

    def __enter__(self) -> Lines:
        return self

    def __exit__(self, fault: object, *_: object) -> None:
        if fault is None and self.remain():
            raise ValueError(f"line {self.taken + 1}: expected the end of the input")

    def require(self, holds: object, otherwise: str) -> None:
        if not holds:
            raise ValueError(f"line {self.taken}: {otherwise}")

    def remain(self) -> bool:
        return self.taken < len(self.lines) or bool(self.unfinished)

    def ahead(self) -> str:
        return "".join(self.lines[self.taken : self.taken + 1])

    def line(self) -> str:
        self.taken += 1
        self.require(self.taken <= len(self.lines), "expected a line, with its newline")
        return self.lines[self.taken - 1]

    def numbers(self, count: int, least: int, most: int) -> list[int]:
        words = line.split(" ") if (line := self.line()) else []
        wanted = f"expected {count} of {least} to {most}, with single blanks"
        self.require(len(words) == count and all(map(WHOLE_NUMBER.fullmatch, words)), wanted)
        values = [int(word) for word in words]
        self.require(all(least <= value <= most for value in values), wanted)
        return values

    def number(self, least: int, most: int) -> int:
        return self.numbers(1, least, most)[0]

    def bits(self, length: int) -> str:
        line = self.line()
        self.require(len(line) == length and not line.strip("01"), f"expected {length} bits")
        return line
