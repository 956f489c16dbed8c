"""Writes and removes files: atomically, with retries, and in scratch folders."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import count
from pathlib import Path

from judging.paths import shown
from judging.verdicts import JudgeError

RETRY_PAUSES = (0.01, 0.05, 0.25, 1)


def retry(action: Callable[[], object]) -> None:
    """Repeats an action on a locked file. On Windows a virus scanner holds a new one briefly."""
    for pause in RETRY_PAUSES:
        try:
            action()
            return
        except PermissionError:
            time.sleep(pause)
    action()


def remove_tree(folder: str | Path) -> None:
    """Removes a folder, even one that a solution has locked or nested deeply."""
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        if shutil.which("chmod") and shutil.which("rm"):
            for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
                subprocess.run([*command, folder], stderr=subprocess.DEVNULL)
        else:
            with suppress(OSError, RecursionError):
                retry(partial(shutil.rmtree, folder))


def empty_folder(folder: Path) -> None:
    folder.chmod(0o700)
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            remove_tree(entry.path)
        else:
            retry(partial(os.unlink, entry))


@contextmanager
def scratch_folder(inside: Path | None = None) -> Iterator[Path]:
    folder = tempfile.mkdtemp(prefix="judge-", dir=inside)
    try:
        yield Path(folder)
    finally:
        remove_tree(folder)


@cache
def folder_of_worker(scratch: Path, pid: int) -> Path:
    return Path(tempfile.mkdtemp(dir=scratch))


@contextmanager
def worker_folder(scratch: Path) -> Iterator[Path]:
    """The folder that this process reuses for all of its cases. Each finds it without files."""
    folder = folder_of_worker(scratch, os.getpid())
    try:
        yield folder
    finally:
        for path in list(folder.iterdir()):
            if path.is_dir() and not path.is_symlink():
                empty_folder(path)  # and not removed, since a sandbox may have it mounted
            else:
                retry(path.unlink)


def write(path: Path, content: bytes) -> None:
    """Whatever happens, the file is then the old one or the whole new one."""
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_bytes(content)
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        retry(partial(draft.replace, path))
    except OSError as error:
        raise JudgeError(f"cannot write {shown(path)}: {error.strerror}") from None
    finally:
        retry(partial(draft.unlink, missing_ok=True))


def copies_of(path: Path) -> re.Pattern[str]:
    """Matches the name of an output file, and those of the copies that `save` puts beside it."""
    return re.compile(rf"{re.escape(path.stem)}(\.(kept|new)\d+)?{re.escape(path.suffix)}")


def save_beside(path: Path, word: str, content: bytes) -> Path:
    """Writes NAME.WORD1, or the next number that is free or has the same content."""
    names = (path.with_name(f"{path.stem}.{word}{number}{path.suffix}") for number in count(1))
    spare = next(name for name in names if not name.exists() or name.read_bytes() == content)
    write(spare, content)
    return spare


def save(path: Path, content: bytes, passing: re.Pattern[bytes] | None = None) -> list[str]:
    """Writes an output file, and keeps an old one with other content. Returns a note if it does.

    What `passing` matches changes from run to run, and makes no other content.
    """
    notes = []
    old = path.read_bytes() if path.is_file() else b""
    is_same = passing.sub(b"", old) == passing.sub(b"", content) if passing else old == content
    if old and not is_same:
        notes.append(f"the old {shown(path)} is kept as {shown(save_beside(path, 'kept', old))}")
    try:
        write(path, content)
    except JudgeError as error:  # on Windows, Excel locks the file that it shows
        spare = save_beside(path, "new", content)
        raise JudgeError(f"{error}; it is written as {shown(spare)}") from None
    return notes
