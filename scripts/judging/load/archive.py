"""Opens a folder or a zip as a folder."""

from __future__ import annotations

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from judging.load.pairing import LITTER
from judging.paths import shown
from judging.verdicts import JudgeError

LARGEST_UNPACKED = 1 << 30
MOST_ENTRIES = 50_000
UTF8_FLAG = 0x800
# Methods of compression that a sound zip may have, and that Python may lack.
RARE_METHODS = {9: "Deflate64", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
NOT_UTF8 = re.compile("[\udc80-\udcff]")


def decoded_names(names: Sequence[bytes], from_windows: bool = False) -> list[str]:
    """The names of an archive or a folder. Chinese editions of Windows write them in GBK.

    Some GBK names are valid UTF-8 too, as odd letters. They follow the names around them.
    """
    plain = [name.decode(errors="surrogateescape") for name in names]
    if not (from_windows or any(map(NOT_UTF8.search, plain))):
        return plain

    def decoded(name: bytes, as_utf8: str) -> str:
        if NOT_UTF8.search(as_utf8) or not re.search("[\u4e00-\u9fff]", as_utf8):
            with suppress(UnicodeError):
                return name.decode("gb18030")
        return name.decode("cp437") if NOT_UTF8.search(as_utf8) else as_utf8

    return list(map(decoded, names, plain))


class Member(NamedTuple):
    """An entry of an archive or of a folder."""

    name: str  # with slashes, and one at the end of a folder's
    size: int
    open: Callable[[], IO[bytes] | None] | None  # None for a link
    locked: bool = False  # a folder that we may not read


Members = Generator[Member, None, None]


def zip_members(archive: Path) -> Members:
    import zipfile  # slow to import, and most runs need none

    def open_entry(entry: zipfile.ZipInfo) -> IO[bytes]:
        try:
            return packed.open(entry)
        except NotImplementedError:
            if method := RARE_METHODS.get(entry.compress_type):
                raise JudgeError(f"Python cannot read {method}; unpack the zip by hand") from None
            raise

    with zipfile.ZipFile(archive) as packed:
        entries = packed.infolist()
        unmarked = [entry for entry in entries if not entry.flag_bits & UTF8_FLAG]
        raw = [entry.orig_filename.encode("cp437") for entry in unmarked]
        from_windows = all(entry.create_system == 0 for entry in unmarked)
        names = dict(zip(unmarked, decoded_names(raw, from_windows)))
        for entry in entries:
            name = names.get(entry, entry.orig_filename).replace("\\", "/")
            is_link = stat.S_ISLNK(entry.external_attr >> 16)
            # zipfile never yields more than an entry declares, so its size is a true bound.
            opener = None if is_link else partial(open_entry, entry)
            yield Member(name, entry.file_size, opener)


def unpack(archive: Path, into: Path) -> None:
    sizes = [member.size for member in zip_members(archive)]
    if sum(sizes) > LARGEST_UNPACKED:
        raise ValueError("it unpacks to over 1 GB")
    if len(sizes) > MOST_ENTRIES:
        raise ValueError(f"it has over {MOST_ENTRIES} entries")
    with closing(zip_members(archive)) as members:
        for member in members:
            parts = member.name.split("/")
            if ".." in parts or re.search("^/|(^|/)[A-Za-z]:", member.name):
                raise ValueError(f"the path {member.name!r} leads outside it")
            if any(map(LITTER.fullmatch, parts)):
                continue
            source = member.open and member.open()
            if source is None:
                raise ValueError(f"{member.name} is a link; unpack it yourself")
            into.joinpath(*parts[:-1]).mkdir(parents=True, exist_ok=True)
            with source:
                if parts[-1]:
                    with into.joinpath(*parts).open("xb") as copy:
                        shutil.copyfileobj(source, copy)


def opened(path: Path, scratch: Path) -> Path:
    if path.is_dir():
        return path
    if not path.is_file():
        raise JudgeError(f"{shown(path)} is not a folder or a zip")
    folder = Path(tempfile.mkdtemp(dir=scratch), path.stem.strip(".") or "data")
    folder.mkdir()
    try:
        unpack(path, folder)
    except Exception as error:  # each method of compression fails in a way of its own
        raise JudgeError(f"cannot unpack {shown(path)}: {error}") from None
    return folder


def sole_folder(folder: Path) -> Path | None:
    """The folder's only entry, if that is a folder."""
    names = [name for name in os.listdir(folder) if name[0] != "." and not LITTER.fullmatch(name)]
    inner = folder / names[0] if len(names) == 1 else None
    return inner if inner and inner.is_dir() and not inner.is_symlink() else None
