"""Whether a build can have read anything but its own sources and the compiler's own files."""

from __future__ import annotations

import os
import re
from functools import cache
from pathlib import Path

from judging.build.sources import GCC_HEADER, INCLUDE, Sources
from judging.cache import is_intact
from judging.paths import TEMPLATE

UNTRUSTED = ".untrusted"  # marks a build that is made anew each time
# These send a compiler to other files than its own.
SEARCH_PATHS = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "CLASSPATH")
USERS_HEADERS = Path("/usr/local/include")
SYSTEM_HEADERS = (GCC_HEADER, "unistd.h", "fcntl.h", "io.h", "windows.h")  # most for testlib.h
DIRECTIVE = re.compile(r"""(?:#|%:).*?(?:include|import|embed)\W*?(?:[<"]([^>"\n]*)|\w)|incbin""")
RUST_READS = re.compile(r"\b(include(_str|_bytes)?|\w*asm|link)\b|env\s*!|\[.*\bpath\s*=")


@cache
def standard_headers() -> set[str]:
    names = {name for _, name in INCLUDE.findall((TEMPLATE / "portable" / GCC_HEADER).read_text())}
    return {*names, *(f"{name[1:]}.h" for name in names if name[0] == "c"), *SYSTEM_HEADERS}


def reads_only_its_own(sources: Sources) -> bool:
    """Whatever might name another file counts as doing so, even in a comment."""
    if any(map(os.environ.get, SEARCH_PATHS)):
        return False
    codes = {place: code.decode(errors="replace") for place, code in sources.contents.items()}
    if not sources.language.is_c_family:
        return sources.language.name != "rust" or not any(map(RUST_READS.search, codes.values()))
    return not any((USERS_HEADERS / name).exists() for name in standard_headers()) and all(
        name in standard_headers()
        or (not os.path.isabs(name) and Path(os.path.normpath(place.parent / name)) in codes)
        for place, code in codes.items()
        for name in DIRECTIVE.findall(code.replace("\\\n", ""))
    )


def is_reusable(built: Path) -> bool:
    return is_intact(built) and not (built / UNTRUSTED).exists()
