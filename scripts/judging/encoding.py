"""Brings files as people save them to UTF-8 with LF line ends."""

from __future__ import annotations

import codecs
import re
import shutil
from pathlib import Path
from typing import TextIO

from judging.verdicts import JudgeError

SMALL = 1 << 20


def encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(64)
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a byte-order mark, UTF-16 shows as a zero in every other byte.
    for name, low, high in (
        ("utf-16-le", start[::2], start[1::2]),
        ("utf-16-be", start[1::2], start[::2]),
    ):
        if high and not any(high) and all(low):
            return name
    return "utf-8-sig"


def open_text(path: Path) -> TextIO:
    """Bytes of an unknown encoding pass through unchanged."""
    return path.open(encoding=encoding_of(path), errors="surrogateescape")


def normalise(path: Path, copy: Path) -> Path:
    """The file itself if it is small, clean and ends in a newline; otherwise a clean copy."""
    if path.stat().st_size <= SMALL:
        content = path.read_bytes()
        if content.isascii() and content.endswith(b"\n") and not re.search(rb"[\r\0]", content):
            return path
    copy.unlink(missing_ok=True)
    target = copy.open("w", encoding="utf-8", errors="surrogateescape", newline="\n")
    with target, open_text(path) as source:
        try:
            shutil.copyfileobj(source, target)
        except UnicodeError as error:
            raise JudgeError(f"{path} is damaged: {error}") from None
    return copy


def read_text(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape")


def ends_unfinished(path: Path) -> bool:
    """Whether the last line lacks its newline."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 1))
        return file.read() not in (b"", b"\n")
