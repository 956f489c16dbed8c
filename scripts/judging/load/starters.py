"""The files from which a student or a setter starts."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

from judging.encoding import source_text
from judging.paths import TEMPLATE, TESTDATA

# A handout of an earlier release may still come back.
RELEASED = TEMPLATE / "released_starters.txt"
MADE_BY_NEW = ("solution.rs", "bare/solution.rs", "cases/oracle.py", "cases/sample.in")


def starters_in(folder: Path) -> list[Path]:
    """A problem's own starters, or else the plain ones."""
    return sorted(folder.glob("starter/main.*")) or sorted(TEMPLATE.glob("starter/main.*"))


def digest_of(code: str) -> str:
    """The same for code that differs only in white space."""
    return hashlib.sha256(" ".join(code.split()).encode(errors="replace")).hexdigest()[:16]


def digests_in(listing: Path) -> list[str]:
    return listing.read_text("utf-8").partition("\n\n")[2].split()


def is_template(path: Path) -> bool:
    """Whether a file is still as `new` made it, in this release or an earlier one."""
    known = [digest_of(source_text(TEMPLATE / name)) for name in MADE_BY_NEW]
    known += digests_in(TEMPLATE / "released_templates.txt")
    return digest_of(source_text(path)) in known


def starter_recogniser(folders: Sequence[Path] = ()) -> Callable[[str], bool]:
    """A test of whether code is a starter that nobody wrote in: ours, or one of these problems'."""
    homes = [*folders, *TESTDATA.glob("*/"), TEMPLATE]
    known = {digest_of(source_text(path)) for home in homes for path in starters_in(home)}
    known.update(digests_in(RELEASED))
    return lambda code: digest_of(code) in known
