"""Brings files as people save them to UTF-8 with LF line ends."""

from __future__ import annotations

import codecs
import re
import shutil
import tokenize
from pathlib import Path
from typing import TextIO

from judging.paths import shown
from judging.verdicts import JudgeError

EXCERPT_BYTES = 2000


def encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        is_utf16 = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return "utf-16" if is_utf16 else "utf-8-sig"


def open_text(path: Path) -> TextIO:
    """Opens a file as text. Bytes of an unknown encoding pass through unchanged."""
    return path.open(encoding=encoding_of(path), errors="surrogateescape")


def normalise(path: Path, copy: Path) -> None:
    """Copies a file as UTF-8 with LF."""
    target = copy.open("w", encoding="utf-8", errors="surrogateescape", newline="\n")
    with target, open_text(path) as source:
        try:
            shutil.copyfileobj(source, target)
        except UnicodeError as error:
            raise JudgeError(f"{shown(path)} is damaged: {error}") from None


def source_text(path: Path) -> str:
    """The text of a program or a list. Chinese editions of Windows save it in GBK."""
    is_python = path.suffix.lower() in (".py", ".py3")
    try:
        if is_python and encoding_of(path) != "utf-16":  # its first lines may name an encoding
            with tokenize.open(path) as file:
                text = file.read()
        else:
            text = path.read_text(encoding_of(path))
    except (UnicodeError, SyntaxError, LookupError):
        text = path.read_text("gb18030", errors="replace")
    if is_python:  # that name would now be false
        text = re.sub(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
    return text.removesuffix("\x1a")


def read_text(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape")


def start_of(path: Path) -> bytes:
    """Enough of the file to show, and a byte more if it goes on."""
    with path.open("rb") as file:
        return file.read(EXCERPT_BYTES + 1)


def is_utf8(path: Path) -> bool:
    return not re.search("[\udc80-\udcff]", read_text(path))
