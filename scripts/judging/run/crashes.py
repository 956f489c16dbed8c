"""Finds in a program's stderr why it stopped, and on which line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

LINES_SHOWN = 5
# Where a runtime or a sanitizer begins its report.
HEADLINE = re.compile(
    r".*(panicked at |: runtime error: |Assertion .*failed|has overflowed its stack)"
    r"|memory allocation of |Exception in thread |terminate called"
    r"|==\d+==ERROR: |[\w.]*(Error|Exception)\b"
)
NOISE = re.compile(
    r"\s+(\d+: |at |#\d+ |\.\.\. \d+ more)|stack backtrace:|note: (run with|Some details)"
    r"|Node\.js v|AddressSanitizer:DEADLYSIGNAL|={20}"
)
PLACE = re.compile(r"""([^\s"(/\\:]+\.\w{1,4})(?::|", line |, line )(\d+)""")
PYTHON_REPORT = "Traceback (most recent call last):"


def lines_of(stderr: bytes) -> list[str]:
    return stderr.decode(errors="surrogateescape").strip().splitlines()


def headline_index(lines: list[str]) -> int:
    """Where a crash's report begins. Without one, that is the end."""
    return next((index for index, line in enumerate(lines) if HEADLINE.match(line)), len(lines))


def first_lines(stderr: bytes) -> list[str]:
    lines = lines_of(stderr)
    return lines if len(lines) <= LINES_SHOWN else [*lines[:LINES_SHOWN], "... (the rest is cut)"]


def crash_report(stderr: bytes) -> list[str]:
    """The report of a crash, without its stack. If there is none, the last lines."""
    everything = lines_of(stderr)
    lines = [line for line in everything if not NOISE.match(line)]
    if PYTHON_REPORT in lines:  # whose last frame, and then its message, come at the end
        frames = [index for index, line in enumerate(lines) if line.startswith('  File "')]
        return lines[frames[-1] :][:LINES_SHOWN] if frames else lines[-LINES_SHOWN:]
    report = lines[headline_index(lines) :]
    if not report:
        cut = ["... (the start is cut)"] if len(everything) > LINES_SHOWN else []
        return [*cut, *everything[-LINES_SHOWN:]]
    return list(takewhile(str.strip, report[:LINES_SHOWN]))


def places(stderr: bytes) -> Iterator[tuple[str, int]]:
    """Each file and line that a crash's report names, the innermost first."""
    lines = lines_of(stderr)
    if PYTHON_REPORT in lines:
        lines.reverse()
    else:
        lines = lines[headline_index(lines) :]
    for line in lines:
        for file, number in PLACE.findall(line[:500]):
            yield file, int(number)
