"""Opens a folder or a zip as a folder."""

from __future__ import annotations

import os
import re
import shutil
import stat
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from judging.load.files import LITTER
from judging.paths import shown
from judging.verdicts import JudgeError

if TYPE_CHECKING:
    from zipfile import ZipInfo

LARGEST_UNPACKED = 1 << 30
MOST_ENTRIES = 50_000
UTF8_FLAG = 0x800


def decoded_name(raw: bytes) -> str:
    """Chinese editions of Windows write names in GBK, and say nothing about it."""
    for encoding in ("utf-8", "gb18030"):
        with suppress(UnicodeError):
            return raw.decode(encoding)
    return raw.decode("cp437")


def parts_of(entry: ZipInfo) -> list[str]:
    name = entry.orig_filename
    if not entry.flag_bits & UTF8_FLAG:
        name = decoded_name(name.encode("cp437"))
    parts = re.split(r"[/\\]", name)
    if ".." in parts or re.match(r"[/\\]|[A-Za-z]:[/\\]", name):
        raise ValueError(f"the path {name!r} leads outside it")
    return parts


def unpack(archive: Path, into: Path, links_as_text: bool) -> None:
    import zipfile  # slow to import, and most runs need none

    with zipfile.ZipFile(archive) as packed:
        entries = [(entry, parts_of(entry)) for entry in packed.infolist()]
        # zipfile never yields more than an entry declares, so the sum is a true bound.
        if sum(entry.file_size for entry, _ in entries) > LARGEST_UNPACKED:
            raise ValueError("it unpacks to over 1 GB")
        if len(entries) > MOST_ENTRIES:
            raise ValueError(f"it has over {MOST_ENTRIES} entries")
        for entry, parts in entries:
            target = into.joinpath(*parts)
            if any(map(LITTER.fullmatch, parts)):
                continue
            if stat.S_ISLNK(entry.external_attr >> 16) and not links_as_text:
                raise ValueError(f"{'/'.join(parts)} is a link; unpack it yourself")
            (target.parent if parts[-1] else target).mkdir(parents=True, exist_ok=True)
            if parts[-1]:
                with packed.open(entry) as source, target.open("xb") as copy:
                    shutil.copyfileobj(source, copy)


def opened(path: Path, scratch: Path, links_as_text: bool = False) -> Path:
    if path.is_dir():
        return path
    if not path.is_file():
        raise JudgeError(f"{shown(path)} is not a folder or a zip")
    folder = Path(tempfile.mkdtemp(dir=scratch), path.stem.strip(".") or "data")
    folder.mkdir()
    try:
        unpack(path, folder, links_as_text)
    except Exception as error:  # each method of compression fails in a way of its own
        raise JudgeError(f"cannot unpack {shown(path)}: {error}") from None
    return folder


def sole_folder(folder: Path) -> Path | None:
    """The folder's only entry, if that is a folder."""
    names = [name for name in os.listdir(folder) if name[0] != "." and not LITTER.fullmatch(name)]
    inner = folder / names[0] if len(names) == 1 else None
    return inner if inner and inner.is_dir() and not inner.is_symlink() else None
