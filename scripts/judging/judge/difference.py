"""Finds and shows the first difference between two outputs."""

from __future__ import annotations

import re
from itertools import islice

from judging.verdicts import Result, visible, width

BLANKS = b" \t\n\r\v\f"
CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
CONTEXT, BLOCK = 30, 1 << 16


def squeezed(text: bytes) -> bytes:
    """Its tokens with one space between them. A list of them would take far more memory."""
    text = text.translate(bytes.maketrans(BLANKS, b" " * len(BLANKS))).strip()
    while b"  " in text:
        text = text.replace(b"  ", b" ")
    return text


def shared_length(left: bytes, right: bytes) -> int:
    """How many bytes agree before the first difference."""
    length = 0
    for step in (BLOCK, 1):
        while length < len(left) and left[length : length + step] == right[length : length + step]:
            length += step
    return length


def non_blanks(text: bytes) -> int:
    return len(text.translate(None, BLANKS))


def offset_after(text: bytes, count: int) -> int:
    """Where the next non-blank byte stands after so many of them, or the end."""
    found = next(islice(re.finditer(rb"\S", text), count, None), None)
    return found.start() if found else len(text)


def start_of_character(text: bytes, offset: int) -> int:
    for _ in range(3):
        if 0 < offset < len(text) and text[offset] in CONTINUATION_BYTES and text[offset - 1] > 127:
            offset -= 1
    return offset


def around(text: bytes, offset: int) -> tuple[str, str]:
    """The line's text just before `offset`, and from there on. Together they are in quotes."""
    cut = start_of_character(text, offset)
    before = text[max(0, cut - 8 * CONTEXT) : cut].decode(errors="surrogateescape").split("\n")[-1]
    after = text[cut : cut + 8 * CONTEXT].decode(errors="surrogateescape")
    after = "".join(after.partition("\n")[:2])
    opening = '..."' if len(before) > CONTEXT else '"'
    ending = "..." if len(after) > CONTEXT else "" if "\n" in after else " (end of output)"
    return opening + visible(before[-CONTEXT:]), f'{visible(after[:CONTEXT])}"{ending}'


def describe(expected: bytes, expected_at: int, found: bytes, found_at: int) -> str:
    before = found[: start_of_character(found, found_at)]
    line = before.count(b"\n") + 1
    column = len(before.rpartition(b"\n")[2].translate(None, CONTINUATION_BYTES)) + 1
    head, tail = around(found, found_at)
    return (
        f"line {line}, column {column}\n"
        f"expected {''.join(around(expected, expected_at))}\n"
        f"found    {head}{tail}\n"
        f"         {' ' * width(head)}^"
    )


def compare(expected: bytes, found: bytes) -> Result:
    """AC for the same bytes, PE for the same tokens, otherwise WA."""
    if expected == found:
        return Result("AC")
    offset, tokens = shared_length(expected, found), (squeezed(expected), squeezed(found))
    place = describe(expected, offset, found, offset)
    if tokens[0] == tokens[1]:
        return Result("PE", f"only white space differs, first at {place}")
    agreed = non_blanks(tokens[0][: shared_length(*tokens)])
    if agreed > non_blanks(expected[:offset]):  # a wrong value matters more than earlier blanks
        place = describe(
            expected, offset_after(expected, agreed), found, offset_after(found, agreed)
        )
    return Result("WA", place)
