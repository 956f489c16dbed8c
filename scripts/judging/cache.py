"""What is kept from run to run. An entry counts only while it matches its seal."""

from __future__ import annotations

import hashlib
import json
import zlib
from collections.abc import Callable
from pathlib import Path

from judging.files import write
from judging.paths import cache_folder
from judging.verdicts import JudgeError

SEAL = ".seal"


def checksum(path: Path) -> int:
    return zlib.crc32(path.read_bytes())


def seal(folder: Path) -> None:
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    sums = {path.relative_to(folder).as_posix(): checksum(path) for path in files}
    (folder / SEAL).write_text(json.dumps(sums), "ascii")


def is_intact(folder: Path) -> bool:
    try:
        sums = json.loads((folder / SEAL).read_bytes())
        return all(checksum(folder / name) == wanted for name, wanted in sums.items())
    except (OSError, ValueError):
        return False


def is_whole(path: Path) -> bool:
    record = path.with_name(path.name + SEAL)
    return path.exists() and record.exists() and record.read_bytes() == b"%d" % checksum(path)


def keep(path: Path, content: bytes) -> None:
    try:
        write(path.with_name(path.name + SEAL), b"%d" % zlib.crc32(content))
        write(path, content)
    except JudgeError:
        if not is_whole(path):  # on Windows, another judge may have made it and have it open
            raise


def cached_file(path: Path, make: Callable[[], bytes]) -> Path:
    """Writes a file of the cache, unless it is there and whole."""
    if not is_whole(path):
        keep(path, make())
    return path


def cached_case(key: bytes, suffix: str, make: Callable[[], bytes]) -> Path:
    return cached_file(
        cache_folder("cases") / (hashlib.sha256(key).hexdigest()[:24] + suffix), make
    )
