"""The ways to hold an output against an expected file."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import BinaryIO

from judging.judge.checkers import CaseFiles
from judging.judge.difference import blocks, compare, describe
from judging.load.problem import Comparison
from judging.tolerance import are_close
from judging.verdicts import Result

BLANKS = b" \t\r"
USUAL_TOLERANCE = Comparison("tokens", absolute=1e-6, relative=1e-6)

Rewriter = Callable[[Path, BinaryIO], object]


def in_lower_case(source: Path, copy: BinaryIO) -> None:
    copy.writelines(map(bytes.lower, blocks(source)))


def without_blank_ends(source: Path, copy: BinaryIO) -> None:
    """Copies a text without the blanks at its line ends, and with one newline at its end."""
    newlines = 0  # they are written only when more text follows them
    with source.open("rb") as lines:
        for line in lines:
            if text := line.rstrip(BLANKS + b"\n"):
                copy.write(b"\n" * newlines + text)
                newlines = 0
            newlines += 1
    copy.write(b"\n")


def with_final_newline(source: Path, copy: BinaryIO, dropped: bytes = b"") -> None:
    last = b""
    for block in blocks(source):
        copy.write(kept := block.translate(None, dropped))
        last = kept or last
    if not last.endswith(b"\n"):
        copy.write(b"\n")


# What each style leaves of a text. The command line offers exact, lines and tokens.
TRIMMERS: dict[str, Rewriter] = {
    "lines": without_blank_ends,
    "unfinished": with_final_newline,
    "no_returns": lambda source, copy: with_final_newline(source, copy, b"\r"),
}


@dataclass(frozen=True)
class Comparator:
    """The checker that compares the output with the expected file."""

    how: Comparison = Comparison()

    def __call__(self, files: CaseFiles) -> Result:
        how, output, answer = self.how, files.output, files.answer
        if answer is None:
            empty = output.stat().st_size == 0
            return Result("AC") if empty else Result("WA", "expected no output before the error")
        result = compare(answer, output)
        if not result.passed:
            result = self.forgiving(result, answer, output)
        if (
            result.verdict == "WA"
            and how.absolute is how.relative is None
            and is_close(answer, output)
        ):
            hint = (
                "the numbers are very close; if the real judge forgives that, pass --tolerance 1e-6"
            )
            return replace(result, detail=f"{result.detail}\n{hint}")
        return result

    def forgiving(self, result: Result, answer: Path, output: Path) -> Result:
        """The verdict on files whose bytes differ."""
        how = self.how
        if how.style == "tokens":
            if result.verdict == "PE" and not how.same_spaces:
                return Result("AC")
            # Plain tokens have just been compared, and far more quickly.
            return result if how == Comparison("tokens") else by_tokens(how, answer, output)
        if how.any_case:
            answer, output = rewritten(in_lower_case, answer, output, "lower")
            result = compare(answer, output)
        if result.verdict == "PE" and how.style in TRIMMERS:
            result = compare(*rewritten(TRIMMERS[how.style], answer, output, "trimmed"))
        if result.verdict != "PE":
            return result
        looser = "tokens" if how.style == "lines" else "lines or --compare tokens"
        hint = f"if the real judge forgives that, pass --compare {looser}"
        return replace(result, detail=f"{result.detail}\n{hint}")


def is_close(answer: Path, output: Path) -> bool:
    """Whether the answer has fractions, and the usual tolerance would let the output pass."""
    has_fractions = re.search(rb"\d\.\d", next(blocks(answer), b""))
    return bool(has_fractions) and by_tokens(USUAL_TOLERANCE, answer, output).passed


def rewritten(rewrite: Rewriter, answer: Path, output: Path, stage: str) -> tuple[Path, Path]:
    """Changed copies of both files, beside the output."""
    expected, found = output.with_name(f"{stage} answer"), output.with_name(f"{stage} output")
    for original, changed in ((answer, expected), (output, found)):
        with changed.open("wb") as copy:
            rewrite(original, copy)
    return expected, found


def by_tokens(how: Comparison, answer: Path, output: Path) -> Result:
    def tokens(path: Path) -> Iterator[re.Match[bytes]]:
        return re.finditer(rb"\S+|\s+" if how.same_spaces else rb"\S+", path.read_bytes())

    for expected, found in zip_longest(tokens(answer), tokens(output)):
        if not (expected and found and same_token(how, expected[0], found[0])):
            expected_at = expected.start() if expected else answer.stat().st_size
            found_at = found.start() if found else output.stat().st_size
            return Result("WA", describe(answer, expected_at, output, found_at))
    return Result("AC")


def same_token(how: Comparison, expected: bytes, found: bytes) -> bool:
    if expected == found or (how.any_case and expected.lower() == found.lower()):
        return True
    return are_close(expected, found, how.absolute, how.relative)
