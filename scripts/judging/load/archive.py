"""Opens a folder or a zip as a folder."""

from __future__ import annotations

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from judging.load.pairing import LITTER
from judging.paths import shown
from judging.verdicts import JudgeError

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

LARGEST_UNPACKED = 1 << 30
MOST_ENTRIES = 50_000
UTF8_FLAG = 0x800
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


def named_entries(packed: ZipFile) -> list[tuple[ZipInfo, str]]:
    entries = packed.infolist()
    unmarked = [entry for entry in entries if not entry.flag_bits & UTF8_FLAG]
    raw = [entry.orig_filename.encode("cp437") for entry in unmarked]
    from_windows = all(entry.create_system == 0 for entry in unmarked)
    names = dict(zip(unmarked, decoded_names(raw, from_windows)))
    return [(entry, names.get(entry, entry.orig_filename).replace("\\", "/")) for entry in entries]


def is_link(entry: ZipInfo) -> bool:
    return stat.S_ISLNK(entry.external_attr >> 16)


def unpack(archive: Path, into: Path) -> None:
    import zipfile  # slow to import, and most runs need none

    with zipfile.ZipFile(archive) as packed:
        entries = named_entries(packed)
        # zipfile never yields more than an entry declares, so the sum is a true bound.
        if sum(entry.file_size for entry, _ in entries) > LARGEST_UNPACKED:
            raise ValueError("it unpacks to over 1 GB")
        if len(entries) > MOST_ENTRIES:
            raise ValueError(f"it has over {MOST_ENTRIES} entries")
        for entry, name in entries:
            parts = name.split("/")
            if ".." in parts or re.search("^/|(^|/)[A-Za-z]:", name):
                raise ValueError(f"the path {name!r} leads outside it")
            if any(map(LITTER.fullmatch, parts)):
                continue
            if is_link(entry):
                raise ValueError(f"{name} is a link; unpack it yourself")
            target = into.joinpath(*parts)
            (target.parent if parts[-1] else target).mkdir(parents=True, exist_ok=True)
            if parts[-1]:
                with packed.open(entry) as source, target.open("xb") as copy:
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
