"""Asks outside programs for English and UTF-8, since the judge reads what they say."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from functools import cache

# macOS 13 has no C.UTF-8. VSLANG is for Microsoft's linker.
IN_ENGLISH = {
    "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
    "LANGUAGE": "en",
    "VSLANG": "1033",
}
# Java takes its language from the system's settings, and from JDK 19 its streams' encoding too.
JAVA_IN_ENGLISH = (
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
)


def tool_environment() -> dict[str, str]:
    return {**os.environ, **IN_ENGLISH}


@cache
def answer_of(program: str, *question: str) -> str:
    """What the program prints when asked, or nothing if it does not run."""
    command = [program, *question]
    try:
        asked = subprocess.run(command, capture_output=True, timeout=60, env=tool_environment())
    except (OSError, subprocess.TimeoutExpired):
        return ""
    answer = (asked.stdout or asked.stderr).decode(errors="surrogateescape")
    return "" if asked.returncode else answer.strip()


def version_of(program: str) -> str:
    return answer_of(program, "--version") or answer_of(program, "-version")


def release_of(program: str) -> tuple[int, ...]:
    """The numbers of its version, or none if it does not tell."""
    found = re.search(r"\d+(\.\d+)+", version_of(program))
    return tuple(map(int, found[0].split("."))) if found else ()


def why_too_old(name: str, program: str, oldest: tuple[int, ...]) -> str | None:
    release = release_of(program)
    if not release or release >= oldest:
        return None
    found, needed = (".".join(map(str, numbers)) for numbers in (release, oldest))
    return f"{name} {found} is too old, and {needed} or later is needed"
