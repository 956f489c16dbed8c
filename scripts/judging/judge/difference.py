"""Finds and shows the first difference between two files, a block at a time."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judging.verdicts import Result, visible, width

BLOCK = 1 << 16
BLANKS = b" \t\n\r\v\f"
CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
CONTEXT = 30


def blocks(path: Path, limit: int = sys.maxsize) -> Iterator[bytes]:
    left = limit
    with open(path, "rb", buffering=0) as file:
        while block := file.read(min(BLOCK, left)):
            left -= len(block)
            yield block


def squeezed(path: Path) -> Iterator[bytes]:
    """The file's tokens with one space between them, and nothing before or after."""
    started = gap = False
    for block in blocks(path):
        if tokens := block.split():
            if started and (gap or block[0] in BLANKS):
                yield b" "
            yield b" ".join(tokens)
            started = True
        gap = block[-1] in BLANKS


class Difference(NamedTuple):
    offset: int  # how many bytes agree before it
    non_blanks: int  # how many of those are not white space


def first_difference(left: Iterator[bytes], right: Iterator[bytes]) -> Difference | None:
    offset = non_blanks = 0
    ours = theirs = b""
    while True:
        ours, theirs = ours or next(left, b""), theirs or next(right, b"")
        if not ours and not theirs:
            return None
        agreed = shared = min(len(ours), len(theirs))
        if ours[:shared] != theirs[:shared]:
            agreed = next(i for i in range(shared) if ours[i] != theirs[i])
        offset += agreed
        non_blanks += len(ours[:agreed].translate(None, BLANKS))
        if agreed < shared or shared == 0:
            return Difference(offset, non_blanks)
        ours, theirs = ours[shared:], theirs[shared:]


def offset_after(path: Path, non_blanks: int) -> int:
    """Where the next non-blank byte stands after so many of them, or the end of the file."""
    offset = 0
    for block in blocks(path):
        held = len(block.translate(None, BLANKS))
        if held > non_blanks:
            return offset + [i for i, byte in enumerate(block) if byte not in BLANKS][non_blanks]
        offset += len(block)
        non_blanks -= held
    return offset


def around(path: Path, offset: int) -> tuple[str, str]:
    """The line's text just before `offset`, and from there on. Together they are in quotes."""
    start = max(0, offset - 8 * CONTEXT)
    with path.open("rb") as file:
        file.seek(start)
        window = file.read(16 * CONTEXT)
    cut = offset - start
    for _ in range(3):  # back to the start of a character
        if 0 < cut < len(window) and window[cut] in CONTINUATION_BYTES and window[cut - 1] > 127:
            cut -= 1
    before = window[:cut].rpartition(b"\n")[2].decode(errors="surrogateescape")
    rest, newline, _ = window[cut:].decode(errors="surrogateescape").partition("\n")
    after = rest + newline
    head, tail = '"' + visible(before[-CONTEXT:]), visible(after[:CONTEXT]) + '"'
    if len(before) > CONTEXT:
        head = "..." + head
    if len(after) > CONTEXT:
        tail += "..."
    elif not newline:
        tail += " (end of output)"
    return head, tail


def describe(expected: Path, expected_at: int, found: Path, found_at: int) -> str:
    line, column = 1, 1
    for block in blocks(found, found_at):
        line += block.count(b"\n")
        _, newline, last = block.rpartition(b"\n")
        column = (1 if newline else column) + len(last.translate(None, CONTINUATION_BYTES))
    with found.open("rb") as file:
        file.seek(found_at)
        if b"\x80" <= file.read(1) < b"\xc0" and column > 1:  # inside a character
            column -= 1
    head, tail = around(found, found_at)
    return (
        f"line {line}, column {column}\n"
        f"expected {''.join(around(expected, expected_at))}\n"
        f"found    {head}{tail}\n"
        f"         {' ' * width(head)}^"
    )


def compare(expected: Path, found: Path) -> Result:
    """AC for the same bytes, PE for the same tokens, otherwise WA."""
    exact = first_difference(blocks(expected), blocks(found))
    if exact is None:
        return Result("AC")
    tokens = first_difference(squeezed(expected), squeezed(found))
    if tokens is None:
        place = describe(expected, exact.offset, found, exact.offset)
        return Result("PE", f"only white space differs, first at {place}")
    if tokens.non_blanks == exact.non_blanks:
        return Result("WA", describe(expected, exact.offset, found, exact.offset))
    # White space differed first; the wrong value further on matters more.
    expected_at = offset_after(expected, tokens.non_blanks)
    return Result(
        "WA", describe(expected, expected_at, found, offset_after(found, tokens.non_blanks))
    )
