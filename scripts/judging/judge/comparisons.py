"""The ways to hold an output against an expected file."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from judging.judge.difference import compare, describe
from judging.verdicts import Result

DECIMAL = re.compile(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")


def without_blank_ends(text: bytes) -> bytes:
    return b"\n".join([line.rstrip(b" \t\r") for line in text.split(b"\n")]).rstrip(b"\n") + b"\n"


# What each style leaves of a text. The command line offers exact, lines and tokens.
TRIMMERS: dict[str, Callable[[bytes], bytes]] = {
    "lines": without_blank_ends,
    "unfinished": lambda text: text.removesuffix(b"\n") + b"\n",
    "no_returns": lambda text: text.replace(b"\r", b"").removesuffix(b"\n") + b"\n",
}


@dataclass(frozen=True)
class Comparison:
    """A checker that needs only the expected file."""

    style: str = "exact"
    # The rest refine the style "tokens".
    absolute: float | None = None
    relative: float | None = None
    any_case: bool = False
    same_spaces: bool = False

    def __call__(self, _given: Path, output: Path, answer: Path | None) -> Result:
        if answer is None:
            empty = output.stat().st_size == 0
            return Result("AC") if empty else Result("WA", "expected no output before the error")
        result = compare(answer, output)
        if result.passed or (
            result.verdict == "PE" and self.style == "tokens" and not self.same_spaces
        ):
            return Result("AC")
        if self.style == "tokens" and self != Comparison("tokens"):
            return self.by_tokens(answer, output)
        if result.verdict == "PE" and self.style in TRIMMERS:
            trimmed = output.with_suffix(".expected"), output.with_suffix(".found")
            for copy, original in zip(trimmed, (answer, output)):
                copy.write_bytes(TRIMMERS[self.style](original.read_bytes()))
            result = compare(*trimmed)
        if result.verdict != "PE":
            return result
        lenient = "tokens" if self.style == "lines" else "lines or --compare tokens"
        hint = f"if the real judge forgives that, pass --compare {lenient}"
        return replace(result, detail=f"{result.detail}\n{hint}")

    def by_tokens(self, answer: Path, output: Path) -> Result:
        def tokens(path: Path) -> Iterator[re.Match[bytes]]:
            return re.finditer(rb"\S+|\s+" if self.same_spaces else rb"\S+", path.read_bytes())

        for expected, found in zip_longest(tokens(answer), tokens(output)):
            if not (expected and found and self.same(expected[0], found[0])):
                expected_at = expected.start() if expected else answer.stat().st_size
                found_at = found.start() if found else output.stat().st_size
                return Result("WA", describe(answer, expected_at, output, found_at))
        return Result("AC")

    def same(self, expected: bytes, found: bytes) -> bool:
        if expected == found or (self.any_case and expected.lower() == found.lower()):
            return True
        if self.absolute is None and self.relative is None:
            return False
        if not (DECIMAL.fullmatch(expected) and DECIMAL.fullmatch(found)):
            return False
        wanted, error = float(expected), abs(float(expected) - float(found))
        allowed = max(self.absolute or 0, (self.relative or 0) * abs(wanted))
        # The margin lets in an error of exactly the tolerance, which binary fractions overstate.
        return math.isfinite(error) and error <= allowed * (1 + 1e-9)
