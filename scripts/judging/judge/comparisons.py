"""The ways to hold an output against an expected file."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass, replace
from itertools import zip_longest

from judging.judge.checkers import CaseFiles
from judging.judge.difference import compare, describe
from judging.load.problem import Comparison
from judging.tolerance import are_close
from judging.verdicts import Result

USUAL_TOLERANCE = Comparison("tokens", absolute=1e-6, relative=1e-6)
FORGIVEN = "if the real judge forgives that, pass"


def trimmed(text: bytes, style: str) -> bytes:
    """What a style leaves of a text. The command line offers exact, lines and tokens."""
    if style == "lines":
        copy = io.BytesIO()
        copy.writelines(line.rstrip(b" \t\r\n") + b"\n" for line in io.BytesIO(text))
        return copy.getvalue().rstrip(b"\n") + b"\n"
    if style == "no_returns":
        text = text.replace(b"\r", b"")
    return text if style == "exact" or text.endswith(b"\n") else text + b"\n"


@dataclass(frozen=True)
class Comparator:
    """The checker that compares the output with the expected file."""

    how: Comparison = Comparison()

    def __call__(self, files: CaseFiles) -> Result:
        output = files.output.read_bytes()
        if files.answer is None:
            return Result("WA", "expected no output before the error") if output else Result("AC")
        answer = files.answer.read_bytes()
        result = self.verdict(answer, output)
        if result.verdict == "PE":
            looser = "tokens" if self.how.style == "lines" else "lines or --compare tokens"
            return replace(result, detail=f"{result.detail}\n{FORGIVEN} --compare {looser}")
        is_strict = result.verdict == "WA" and self.how.absolute is self.how.relative is None
        has_fractions = is_strict and re.search(rb"\d\.\d", answer)
        if has_fractions and by_tokens(USUAL_TOLERANCE, answer, output).passed:
            hint = f"the numbers are very close; {FORGIVEN} --tolerance 1e-6"
            return replace(result, detail=f"{result.detail}\n{hint}")
        return result

    def verdict(self, answer: bytes, output: bytes) -> Result:
        how, result = self.how, compare(answer, output)
        if result.passed or (how.style, result.verdict, how.same_spaces) == ("tokens", "PE", False):
            return Result("AC")
        if how.style == "tokens":
            return result if how == Comparison("tokens") else by_tokens(how, answer, output)
        if how.any_case:
            answer, output = answer.lower(), output.lower()
            result = compare(answer, output)
        if result.verdict == "PE":
            return compare(trimmed(answer, how.style), trimmed(output, how.style))
        return result


def by_tokens(how: Comparison, answer: bytes, output: bytes) -> Result:
    token = re.compile(rb"\S+|\s+" if how.same_spaces else rb"\S+")
    for expected, found in zip_longest(token.finditer(answer), token.finditer(output)):
        if not (expected and found and same_token(how, expected[0], found[0])):
            expected_at = expected.start() if expected else len(answer)
            found_at = found.start() if found else len(output)
            return Result("WA", describe(answer, expected_at, output, found_at))
    return Result("AC")


def same_token(how: Comparison, expected: bytes, found: bytes) -> bool:
    if expected == found or (how.any_case and expected.lower() == found.lower()):
        return True
    return are_close(expected, found, how.absolute, how.relative)
