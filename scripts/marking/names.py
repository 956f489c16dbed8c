"""What the name of a file or a folder tells: a problem, or perhaps a person."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from marking.words import HAN, WORK

COPY_MARK = re.compile(r"(?<=\S)\s*(?:[(（]\d{1,2}[)）]|-\s*(?:副本|Copy)(?:\s*\(\d{1,2}\))?)$")
LONG_NUMBER = re.compile(r"\d{5,}")


def without_copy_mark(stem: str) -> str:
    """`a(1)` is what a browser calls the second `a`."""
    return COPY_MARK.sub("", stem)


def kind_of(char: str) -> str:
    """ "digit", "han", "letter" (with the marks that combine with one), or nothing."""
    if char.isdecimal():
        return "digit"
    if re.match(HAN, char):
        return "han"
    return "letter" if unicodedata.category(char)[0] in "LM" else ""


def words_of(name: str) -> tuple[str, ...]:
    """Its numbers and its words. Two names are the same if these are."""
    return tuple("".join(chars) for kind, chars in groupby(name, kind_of) if kind)


def number_and_name(student: str) -> tuple[str, str]:
    """Takes apart the name of a row, such as 2024001-张三."""
    number = next(iter(LONG_NUMBER.findall(student)), "")
    return number, student.replace(number, "").strip("-_+ ")


def pattern_of(problem: str) -> str:
    """Finds a problem's name in any case and with any separators. A short one must be a word."""
    words = r"(?:[^\w/]|_)*".join(map(re.escape, re.findall(r"[^\W_]+", problem) or [problem]))
    if len(problem) > 5 and problem[-1].isalpha():
        return f"(?i:{words})"
    return f"(?i:(?<![a-z0-9]){words}(?![a-z0-9]))"


class Problems:
    """The problems whose names a file may have."""

    def __init__(self, graded: Sequence[str], others: Sequence[str] = ()) -> None:
        self.graded = list(graded)
        # The longest first, so that lights_out_simple is not taken for lights_out.
        self.names = sorted(dict.fromkeys([*graded, *others]), key=len, reverse=True)
        self.any_name = "|".join(map(pattern_of, self.names))
        self.finder = re.compile("|".join(f"({pattern_of(name)})" for name in self.names))

    def named_in(self, name: str) -> str | None:
        """The one problem that a name holds."""
        found = {self.names[(each.lastindex or 1) - 1] for each in self.finder.finditer(name)}
        return found.pop() if len(found) == 1 else None

    def without_problems(self, stem: str) -> str:
        return self.finder.sub(" ", without_copy_mark(stem))

    def personal_part(self, stem: str) -> str:
        """A name without its copy mark, a problem's name, and words for work."""
        name, rest = without_copy_mark(stem), WORK.sub(" ", self.without_problems(stem))
        return name if rest == name else re.sub(r"([-_+ ])[-_+ ]+", r"\1", rest).strip("-_+. ")

    def student_in(self, stem: str) -> str:
        """The name of the row for a hand-in of this name."""
        student = self.personal_part(stem)
        if len(self.graded) > 1:  # then 张三_2 is a second problem, and not a second student
            student = re.sub(rf"(?:(?<={HAN})|(?<=\d{{5}}))[-_ ]\d$", "", student)
        return student if words_of(student) else without_copy_mark(stem)

    def is_nameless(self, stem: str) -> bool:
        """Whether it holds only problems' names and words for work."""
        return not words_of(self.personal_part(stem))
