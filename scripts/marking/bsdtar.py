"""Reads rar, 7z and tar through bsdtar, and tells a bad archive from a tool that cannot read it."""

from __future__ import annotations

import re
import shutil
import subprocess
import tarfile
import tempfile
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

from judging.load.archive import Member, Members, decoded_names
from judging.outside import tool_environment, version_of, why_too_old
from judging.verdicts import JudgeError

MOST_SECONDS = 120
OLDEST = (3, 4)  # the first that reads RAR 5
SIGNATURES = (b"Rar!", b"7z")
LOCKED = re.compile(r"(?i)encrypt|passphrase")
DAMAGED = re.compile(r"(?i)truncated|damaged|corrupt|malformed|\bbad\b|\bCRC\b|checksum")


def find_bsdtar() -> str:
    """Its path. On Windows and macOS it is called tar."""
    for found in filter(None, map(shutil.which, ("bsdtar", "tar"))):
        if "bsdtar" in version_of(found):
            return found
    raise JudgeError("install bsdtar to open it (Debian: apt install libarchive-tools)")


def reason_on_reading(bsdtar: str, archive: Path) -> str:
    """While it copies an archive, bsdtar calls every failure in the data "(null)"."""
    with suppress(subprocess.TimeoutExpired):
        return subprocess.run(
            [bsdtar, "-xOf", archive],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=tool_environment(),
            start_new_session=True,
            timeout=MOST_SECONDS,
        ).stderr.decode(errors="replace")
    return ""


def failure_of(bsdtar: str, archive: Path, said: str) -> Exception:
    """The archive is at fault only if bsdtar says so. Anything else is the machine's fault."""
    if "(null)" in said:
        said = reason_on_reading(bsdtar, archive)
    reason = said.replace(str(archive), "the archive").strip().partition("\n")[0]
    if "(null)" in reason:
        reason = "it gave no reason, so the archive may be damaged, or the machine at fault"
        return JudgeError(f"bsdtar failed: {reason}")
    with archive.open("rb") as file:
        is_known_format = file.read(4).startswith(SIGNATURES)
    if LOCKED.search(reason):
        return ValueError("it needs a password")
    if DAMAGED.search(reason) or ("Unrecognized archive format" in reason and not is_known_format):
        return ValueError("it is damaged")
    reasons = reason or "it stopped without a word", why_too_old("bsdtar", bsdtar, OLDEST)
    return JudgeError(f"bsdtar failed: {'; '.join(filter(None, reasons))}")


def members_in(pax: IO[bytes] | None) -> Members:
    with tarfile.open(fileobj=pax, mode="r|", encoding="utf-8") as stream:
        for entry in stream:
            (name,) = decoded_names([entry.name.encode(errors="surrogateescape")])
            opener = partial(stream.extractfile, entry) if entry.isfile() else None
            yield Member(f"{name}/" if entry.isdir() else name, entry.size, opener)


def bsdtar_members(archive: Path) -> Members:
    """An archive's entries. bsdtar only streams it, so no name decides where a file goes."""
    bsdtar = find_bsdtar()
    with tempfile.TemporaryFile() as stderr:
        child = subprocess.Popen(
            [bsdtar, "-cf", "-", "--format", "pax", f"@{archive}"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr,
            env=tool_environment(),
            start_new_session=True,  # or it would ask the terminal for a password
        )
        watchdog = threading.Timer(MOST_SECONDS, child.kill)
        watchdog.start()
        with child:
            try:
                with suppress(tarfile.TarError):  # bsdtar's own word on that follows
                    yield from members_in(child.stdout)
                child.communicate()
            finally:
                watchdog.cancel()
                child.kill()
        if child.returncode:
            stderr.seek(0)
            raise failure_of(bsdtar, archive, stderr.read(4096).decode(errors="replace"))
