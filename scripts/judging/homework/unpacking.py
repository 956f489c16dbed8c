"""Lists what was handed in, through archives inside archives, and copies the code out."""

from __future__ import annotations

import errno
import io
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import threading
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import IO, NamedTuple

from judging.build.languages import LARGEST_SOURCE, is_code
from judging.encoding import source_text
from judging.load.archive import (
    LARGEST_UNPACKED,
    MOST_ENTRIES,
    decoded_names,
    is_link,
    named_entries,
)
from judging.load.pairing import LITTER
from judging.paths import problem_names, shown, starters_of
from judging.verdicts import JudgeError

DEEPEST_ARCHIVE = 4
# An archive inside the hand-in gets this part of the limits, so that it cannot use up the class's.
INNER_SHARE = 4
BSDTAR_SECONDS = 120
ARCHIVE = re.compile(r"(?is)(.+?)\.(zip|rar|7z|tar|tgz|tar\.(gz|bz2|xz))")
EDITORS_FILES = re.compile(r"(?i)\..*|~\$.*|.*~|tempCodeRunnerFile\..*")
BUILD_FOLDERS = re.compile(
    r"(?i)target|node_modules|cmake-build-.*|CMakeFiles|venv|site-packages|x64|Debug|Release|ipch"
)
# Beside this file lies a handout, which a student may hand in whole. These parts of it are ours.
HANDOUTS_MARK = ("scripts", "judging", "verdicts.py")
HANDED_OUT = re.compile(
    r"(scripts/)?judge\.py|index\.html|scripts/((judging|template|include)/.*)?"
    r"|testdata.*(/|/(checker|interactor|__init__)\.\w+|\.(in|out|ini|h))"
)


@dataclass(frozen=True)
class Entry:
    """A file, or an empty folder, whose last part is then empty. An archive counts as a folder."""

    parts: tuple[str, ...]
    copy: Path | None = None  # only code is copied
    fault: str = ""
    our_fault: bool = False  # the machine's, and not the student's


class Member(NamedTuple):
    name: str  # with slashes, and one at the end of a folder's
    size: int
    open: Callable[[], IO[bytes] | None] | None  # None for a link
    locked: bool = False  # a folder that we may not read


Members = Generator[Member, None, None]


def in_folder(top: Path) -> Members:
    """Follows no link, since one could lead to the answers or to another student's work."""
    paths: list[str] = []
    locked: list[str] = []
    for folder, inner, files in os.walk(top, onerror=lambda error: locked.append(error.filename)):
        links = [name for name in inner if os.path.islink(os.path.join(folder, name))]
        inner[:] = [name for name in inner if name[0] != "." and name != "node_modules"]
        paths += [os.path.join(folder, name) for name in (*files, *links, "")]
    paths = sorted(paths + locked)
    relative = [os.fsencode(path[len(str(top)) :].replace(os.sep, "/")) for path in paths]
    for path, name in zip(paths, decoded_names(relative)):
        plain = os.path.isfile(path) and not os.path.islink(path)
        size = os.path.getsize(path) if plain else 0
        yield Member(name, size, partial(io.FileIO, path) if plain else None, path in locked)


def in_zip(archive: Path) -> Members:
    with zipfile.ZipFile(archive) as packed:
        for entry, name in named_entries(packed):
            yield Member(
                name, entry.file_size, None if is_link(entry) else partial(packed.open, entry)
            )


def find_bsdtar() -> str | None:
    """On Windows and macOS it is called tar."""
    for found in filter(None, map(shutil.which, ("bsdtar", "tar"))):
        if b"bsdtar" in subprocess.run([found, "--version"], capture_output=True).stdout:
            return found
    return None


def through_bsdtar(archive: Path) -> Members:
    """It only turns the archive into a stream, so no name in there decides where a file goes."""
    bsdtar = find_bsdtar()
    if bsdtar is None:
        raise JudgeError("install bsdtar to open it (Debian: apt install libarchive-tools)")
    child = subprocess.Popen(
        [bsdtar, "-cf", "-", "--format", "pax", f"@{archive}"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        start_new_session=True,  # or it would ask the terminal for a password
    )
    watchdog = threading.Timer(BSDTAR_SECONDS, child.kill)
    watchdog.start()
    with child, suppress(tarfile.TarError):
        try:
            with tarfile.open(fileobj=child.stdout, mode="r|", encoding="utf-8") as stream:
                for member in stream:
                    (name,) = decoded_names([member.name.encode(errors="surrogateescape")])
                    reader = partial(stream.extractfile, member) if member.isfile() else None
                    yield Member(name + "/" * member.isdir(), member.size, reader)
            child.communicate()
        finally:
            watchdog.cancel()
            child.kill()
    if child.returncode:
        raise ValueError("it is damaged, or locked")


def members_of(path: Path, name: str) -> Members:
    """Goes by the content, since a rar is often renamed to zip."""
    if path.is_dir():
        return in_folder(path)
    with path.open("rb") as file:
        start = file.read(4)
    other = start.startswith((b"Rar!", b"7z")) or not name.lower().endswith(".zip")
    return through_bsdtar(path) if other and not start.startswith(b"PK") else in_zip(path)


def tidy_parts(name: str) -> tuple[str, ...]:
    """`a.cpp.txt` is what Notepad makes of `a.cpp`."""
    *folders, last = unicodedata.normalize("NFC", name).split("/")
    if last.lower().endswith(".txt") and is_code(Path(last[:-4])):
        last = last[:-4]
    return (*(part for part in folders if part not in ("", ".", "..")), last)


def is_litter(parts: tuple[str, ...], depth: int) -> bool:
    """The top folder is a student's, whatever its name."""
    hidden = any(LITTER.fullmatch(part) or EDITORS_FILES.fullmatch(part) for part in parts)
    return hidden or any(map(BUILD_FOLDERS.fullmatch, parts[0 if depth else 1 : -1]))


@cache
def starters() -> dict[str, Path]:
    """By the names that a handout gives them."""
    return {
        name: path for problem in problem_names() for name, path in starters_of(problem).items()
    }


def is_untouched_starter(name: str, copy: Path) -> bool:
    """A handout has one in each language, and a student writes in only one of them."""
    starter = starters().get(name)
    return starter is not None and source_text(starter).split() == source_text(copy).split()


@dataclass
class Unpacker:
    scratch: Path
    bytes_used: int = 0
    entries_used: int = 0

    def entries(self, path: Path, name: str, depth: int) -> list[Entry]:
        share, start = INNER_SHARE if depth else 1, (self.bytes_used, self.entries_used)
        found: list[Entry] = []
        seen: Counter[tuple[str, ...]] = Counter()
        with closing(members_of(path, name)) as members:
            for member in members:
                parts = tidy_parts(member.name)
                if is_litter(parts, depth) or parts == ("",):
                    continue
                wanted = is_code(Path(parts[-1])) or ARCHIVE.fullmatch(parts[-1])
                too_long = is_code(Path(parts[-1])) and member.size > LARGEST_SOURCE
                size = member.size if wanted and not too_long else 0
                if self.bytes_used + size - start[0] > LARGEST_UNPACKED // share:
                    raise ValueError(
                        f"it holds over {LARGEST_UNPACKED // share >> 20} MB of code and archives"
                    )
                if self.entries_used - start[1] >= MOST_ENTRIES // share:
                    raise ValueError(f"it has over {MOST_ENTRIES // share} files")
                self.bytes_used += size
                self.entries_used += 1
                seen[parts] += 1
                if wanted and seen[parts] > 1:  # named as a browser would name a second download
                    file = Path(parts[-1])
                    parts = (*parts[:-1], f"{file.stem}({seen[parts] - 1}){file.suffix}")
                if member.locked:
                    found.append(Entry((*parts, ""), fault="it cannot be read", our_fault=True))
                elif too_long:
                    found.append(Entry(parts, fault="it is over 16 MB"))
                else:
                    found += self.taken(member, parts, depth) if wanted else [Entry(parts)]
        return found

    def taken(self, member: Member, parts: tuple[str, ...], depth: int) -> list[Entry]:
        """Whatever is wrong with it is told in its entry, and stops no other."""
        archive, before = ARCHIVE.fullmatch(parts[-1]), (self.bytes_used, self.entries_used)
        if archive and depth == DEEPEST_ARCHIVE:
            return [Entry(parts, fault=f"it lies inside more than {DEEPEST_ARCHIVE} archives")]
        descriptor, copy = tempfile.mkstemp(dir=self.scratch)
        try:
            with open(descriptor, "wb") as target:
                if not (source := member.open and member.open()):
                    return [Entry(parts, fault="it is a link, which is not followed")]
                with source:
                    shutil.copyfileobj(source, target)
            if not archive and is_untouched_starter(parts[-1], Path(copy)):
                return [Entry((*parts[:-1], f"{parts[-1]} (the starter, unchanged)"))]
            if not archive:
                return [Entry(parts, Path(copy))]
            inner = self.entries(Path(copy), parts[-1], depth + 1) or [Entry(("",))]
            os.unlink(copy)
            return [
                replace(entry, parts=(*parts[:-1], archive[1], *entry.parts)) for entry in inner
            ]
        except Exception as error:  # each method of compression fails in a way of its own
            self.bytes_used, self.entries_used = before
            ours = isinstance(error, (JudgeError, MemoryError)) or (
                isinstance(error, OSError) and error.errno not in (None, errno.EINVAL)
            )
            reason = (
                "it needs a password" if "password" in str(error) else f"cannot open it: {error}"
            )
            return [Entry(parts, fault=reason, our_fault=ours)]


def without_handouts(entries: list[Entry]) -> list[Entry]:
    depth = len(HANDOUTS_MARK)
    tops = {entry.parts[:-depth] for entry in entries if entry.parts[-depth:] == HANDOUTS_MARK}

    def is_ours(parts: tuple[str, ...]) -> bool:
        starts = (start for start in range(len(parts)) if parts[:start] in tops)
        return any(HANDED_OUT.fullmatch("/".join(parts[start:])) for start in starts)

    return [entry for entry in entries if not is_ours(entry.parts)]


def unpacked(path: Path, scratch: Path) -> list[Entry]:
    """`path` is a folder, an archive or one source file."""
    if not path.exists():
        raise JudgeError(f"{shown(path)} is not a folder or a zip")
    if path.is_file() and is_code(path):
        return [Entry((path.name,), path)]
    try:
        entries = without_handouts(Unpacker(scratch).entries(path.absolute(), path.name, 0))
    except Exception as error:
        raise JudgeError(f"cannot unpack {shown(path)}: {error}") from None
    full = {
        entry.parts[:end]
        for entry in entries
        for end in range(len(entry.parts) - (not entry.parts[-1]))
    }
    return [entry for entry in entries if entry.parts[-1] or entry.parts[:-1] not in full]
