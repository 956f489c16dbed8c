"""Where things are."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from judging.verdicts import JudgeError, visible

SCRIPTS = Path(__file__).resolve().parent.parent
ROOT = SCRIPTS.parent
SOLUTIONS = ROOT / "src" / "bin"
TESTDATA = ROOT / "testdata"
TEMPLATE = SCRIPTS / "template"


@cache
def cache_folder(name: str) -> Path:
    """In the checkout, or in the user's cache folder if the checkout is read-only."""
    users = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute()
    choices = ROOT / "target" / "judge" / name, users / "judge-ladders" / name
    for folder in choices:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    raise JudgeError(f"cannot write to {choices[0]} or to {choices[1]}; set XDG_CACHE_HOME")


def remove(folder: str | Path) -> None:
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):  # a solution locked its folders, or nested them deeply
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], stderr=subprocess.DEVNULL)


@contextmanager
def scratch_folder(inside: Path | None = None) -> Iterator[Path]:
    folder = tempfile.mkdtemp(prefix="judge-", dir=inside)
    try:
        yield Path(folder)
    finally:
        remove(folder)


@cache
def desk_of(scratch: Path, worker: int) -> Path:
    return Path(tempfile.mkdtemp(dir=scratch))


@contextmanager
def desk(scratch: Path) -> Iterator[Path]:
    """A folder without files, which each worker reuses: a new one costs as much as a case."""
    folder = desk_of(scratch, os.getpid())
    try:
        yield folder
    finally:
        # Its folders are only emptied, since a sandbox that is kept has one of them mounted.
        for entry in list(os.scandir(folder)):
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry)
                continue
            os.chmod(entry, 0o700)
            for inner in list(os.scandir(entry)):
                remove(inner.path) if inner.is_dir(follow_symlinks=False) else os.unlink(inner)


def problem_names() -> list[str]:
    return sorted(source.stem for source in SOLUTIONS.glob("[!.]*.rs"))


def source_of(problem: str) -> Path:
    if problem not in problem_names():
        raise JudgeError(f"no problem named {problem!r}; there are: {', '.join(problem_names())}")
    return SOLUTIONS / f"{problem}.rs"


def shown(path: Path) -> str:
    """The path as the user would type it from the current folder."""
    return visible(str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path))
