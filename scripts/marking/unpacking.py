"""Lists what was handed in, through archives inside archives, and copies the code out."""

from __future__ import annotations

import errno
import io
import os
import shutil
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from judging.build.languages import LARGEST_SOURCE, has_main, is_code, languages_of
from judging.encoding import source_text
from judging.files import retry
from judging.load.archive import LARGEST_UNPACKED, Member, Members, decoded_names, zip_members
from judging.paths import shown
from judging.verdicts import JudgeError
from marking.bsdtar import SIGNATURES, bsdtar_members
from marking.handed_in import ARCHIVE, File, Submissions, code_name
from marking.words import LITTER

DEEPEST_ARCHIVE = 4
MOST_FILES = 500_000
# An archive inside the export gets this part of the limits, so that it cannot use up the class's.
INNER_SHARE = 4
# Code packs to about a fifth. What packs far better is no homework, and could use up that room too.
MOST_EXPANSION, ALWAYS_ALLOWED = 100, 4 << 20
DEEPEST_FOLDER = 32


def folder_members(top: Path) -> Members:
    """A folder's entries. It follows no link, which could lead to answers or to others' work."""
    paths: list[str] = []
    locked: list[str] = []
    for folder, inner, files in os.walk(top, onerror=lambda error: locked.append(error.filename)):
        closed = [n for n in inner if LITTER.fullmatch(n) or os.path.islink(f"{folder}/{n}")]
        if folder.count(os.sep) - str(top).count(os.sep) > DEEPEST_FOLDER:
            closed = list(inner)
        inner[:] = [name for name in inner if name not in closed]
        paths += [os.path.join(folder, name) for name in (*files, *closed, "")]
    paths = sorted(paths + locked)
    relative = [os.fsencode(path[len(str(top)) :].replace(os.sep, "/")) for path in paths]
    for path, name in zip(paths, decoded_names(relative)):
        if os.path.isfile(path) and not os.path.islink(path):
            yield Member(name, os.path.getsize(path), partial(io.FileIO, path))
        else:
            yield Member(name, 0, None, path in locked)


def members_of(path: Path, name: str) -> Members:
    """The entries of a folder or an archive. The content decides: a rar is often renamed to zip."""
    if path.is_dir():
        return folder_members(path)
    with path.open("rb") as file:
        start = file.read(4)
    is_named_zip = name.lower().endswith(".zip") and not start.startswith(SIGNATURES)
    return zip_members(path) if is_named_zip or start.startswith(b"PK") else bsdtar_members(path)


def parts_of(name: str) -> tuple[str, ...]:
    """A member's path. It ends at a name that is never work, and in "" if it is a folder."""
    *folders, last = unicodedata.normalize("NFC", name).split("/")
    parts = (*(part for part in folders if part not in ("", ".", "..")), last)
    end = next((i for i, part in enumerate(parts) if LITTER.fullmatch(part)), len(parts))
    return parts[: end + 1]


def listed(members: Members) -> Iterator[tuple[Member, File]]:
    """Each member that is worth a line, under a path of its own."""
    seen: Counter[tuple[str, ...]] = Counter()
    for member in members:
        parts = parts_of(member.name)
        is_too_deep = len(parts) > DEEPEST_FOLDER + 1
        if is_too_deep:
            parts = parts[: DEEPEST_FOLDER + 1]
        seen[parts] += 1
        is_mere_name = is_too_deep or not parts[-1] or LITTER.fullmatch(parts[-1])
        if parts == ("",) or (seen[parts] > 1 and is_mere_name):
            continue
        if seen[parts] > 1:  # named as a browser would name a second download
            twin = Path(parts[-1])
            parts = (*parts[:-1], f"{twin.stem}({seen[parts] - 1}){twin.suffix}")
        file = File(parts)
        if is_too_deep:
            file = replace(file, fault=f"its folders are nested more than {DEEPEST_FOLDER} deep")
        elif member.locked:
            file = replace(file, fault="it cannot be read", our_fault=True)
        yield member, file


def is_machines_fault(error: Exception) -> bool:
    if isinstance(error, OSError):
        return error.errno not in (None, errno.EINVAL)  # a damaged archive gives those two
    return isinstance(error, (JudgeError, MemoryError))


@dataclass
class Unpacker:
    scratch: Path
    is_unchanged: Callable[[str], bool]  # whether code is as we handed it out
    wanted: Container[str]  # the names of files that a correction may make programs of
    bytes_used: int = 0
    files_used: int = 0

    def files_in(self, path: Path, name: str, depth: int) -> list[File]:
        most_bytes, most_files = LARGEST_UNPACKED, MOST_FILES
        if depth:
            in_proportion = max(ALWAYS_ALLOWED, MOST_EXPANSION * path.stat().st_size)
            most_bytes = min(most_bytes // INNER_SHARE, in_proportion)
            most_files //= INNER_SHARE
        bytes_before, files_before = self.bytes_used, self.files_used
        found: list[File] = []
        with closing(members_of(path, name)) as members:
            for member, file in listed(members):
                self.files_used += 1
                if self.files_used - files_before > most_files:
                    raise ValueError(f"it has over {most_files} files")
                if file.fault or not self.is_taken(file.parts[-1]):
                    found.append(file)
                elif member.size > LARGEST_SOURCE and not ARCHIVE.fullmatch(file.parts[-1]):
                    found.append(replace(file, fault="it is over 16 MB"))
                else:
                    self.bytes_used += member.size
                    if self.bytes_used - bytes_before > most_bytes:
                        limit = f"{most_bytes >> 20} MB of code and archives"
                        raise ValueError(f"it holds over {limit}, by {'/'.join(file.parts)}")
                    found += self.take(member, file, depth)
        return found

    def is_taken(self, name: str) -> bool:
        holds_code = is_code(Path(code_name(name))) or ARCHIVE.fullmatch(name)
        return name in self.wanted or bool(holds_code and not LITTER.fullmatch(name))

    def take(self, member: Member, file: File, depth: int) -> list[File]:
        """Copies code out, or opens an archive. Whatever is wrong with it stops no other."""
        name, before = file.parts[-1], (self.bytes_used, self.files_used)
        if ARCHIVE.fullmatch(name) and depth == DEEPEST_ARCHIVE:
            return [replace(file, fault=f"it lies inside more than {DEEPEST_ARCHIVE} archives")]
        descriptor, copy = tempfile.mkstemp(dir=self.scratch)
        try:
            with open(descriptor, "wb") as target:
                source = member.open and member.open()
                if source is None:
                    return [replace(file, fault="it is a link, which is not followed")]
                with source:
                    shutil.copyfileobj(source, target)
            if not ARCHIVE.fullmatch(name):
                return [self.with_code(file, Path(copy))]
            inner = self.files_in(Path(copy), name, depth + 1) or [File(("",))]
            retry(partial(os.unlink, copy))
            return [replace(each, parts=(*file.parts, *each.parts)) for each in inner]
        except Exception as error:  # each method of compression fails in a way of its own
            self.bytes_used, self.files_used = before
            fault = (
                "it needs a password" if "password" in str(error) else f"cannot open it: {error}"
            )
            return [replace(file, fault=fault, our_fault=is_machines_fault(error))]

    def with_code(self, file: File, copy: Path) -> File:
        languages = languages_of(Path(file.name))
        code = source_text(copy)
        if self.is_unchanged(code):
            return replace(file, is_unchanged=True)
        may_start = bool(languages) and (languages[0].is_script or has_main(code))
        return replace(file, copy=copy, may_start=may_start)


def without_full_folders(files: list[File]) -> list[File]:
    """Keeps a folder's own entry only if nothing lies in it."""
    full: set[tuple[str, ...]] = set()
    for file in files:
        folders = len(file.parts) - (1 if file.parts[-1] else 2)
        full.update(file.parts[: end + 1] for end in range(folders))
    return [file for file in files if file.parts[-1] or file.parts[:-1] not in full]


def unpack_submissions(
    path: Path, is_unchanged: Callable[[str], bool], scratch: Path, wanted: Container[str] = ()
) -> Submissions:
    """What lies in a folder, an archive or one source file."""
    if not path.exists():
        raise JudgeError(f"{shown(path)} is not a folder or a zip")
    unpacker = Unpacker(scratch, is_unchanged, wanted)
    if path.is_file() and is_code(Path(code_name(path.name))):
        file = unpacker.with_code(File((path.name,)), path)
        return Submissions(Path(shown(path.parent)).as_posix(), "", [file])
    try:
        files = without_full_folders(unpacker.files_in(path.absolute(), path.name, 0))
    except Exception as error:
        raise JudgeError(f"cannot unpack {shown(path)}: {error}") from None
    return Submissions(Path(shown(path)).as_posix(), path.resolve().name, files)
