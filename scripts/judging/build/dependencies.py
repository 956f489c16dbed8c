"""What a compiler says that it has read outside its folder. A build is stale once that changes."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path

from judging.cache import is_intact
from judging.encoding import source_text
from judging.files import stamp

LISTING, RECORD = "program.d", ".outside"
UNTRUSTED = ".untrusted"  # marks a build that is made anew each time
# These decide where the compiler looks.
SEARCH_PATHS = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH")


def listing_in(folder: Path) -> str:
    return source_text(folder / LISTING) if (folder / LISTING).exists() else ""


def files_read(folder: Path) -> list[str]:
    """From the first rule of the listing, which is in the syntax of make."""
    rule = listing_in(folder).replace("\\\n", " ").partition("\n")[0].partition(": ")[2]
    return [re.sub(r"\\([ #])", r"\1", word) for word in re.findall(r"(?:\\ |\S)+", rule)]


def record_dependencies(folder: Path) -> None:
    outside = (name for name in files_read(folder) if os.path.isabs(name) or name.startswith(".."))
    stamps = {name: stamp(folder / name) for name in outside}
    if "# env-dep:" in listing_in(folder):  # rustc's word for env!
        (folder / UNTRUSTED).touch()
    (folder / RECORD).write_text(json.dumps(stamps), "ascii")


def is_current(built: Path) -> bool:
    """A file that could not be found counts as changed."""
    if not is_intact(built) or (built / UNTRUSTED).exists():
        return False
    stamps = json.loads((built / RECORD).read_bytes())
    return all(first and stamp(built / name) == first for name, first in stamps.items())
