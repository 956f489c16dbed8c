"""Finds the sample solutions that come with a problem."""

from __future__ import annotations

import re
from pathlib import Path

from judging.encoding import source_text
from judging.load.pairing import listed

NAMED_CASE = re.compile(r"Fails the case `([^`]+)`")


def solutions_of(folder: Path) -> list[Path]:
    """A problem's sample solutions. Each lies in a folder that is named after its verdict."""
    homes = filter(Path.is_dir, (folder / "solutions", folder / "submissions"))
    verdicts = [inner for home in homes for inner in listed(home) if inner.is_dir()]
    return [path for inner in verdicts for path in listed(inner) if not path.name.startswith(".")]


def named_case(solution: Path) -> str | None:
    """The case that a wrong solution says it fails."""
    found = NAMED_CASE.search(source_text(solution)) if solution.is_file() else None
    return found and found[1]


def own_expectations(folder: Path) -> set[str]:
    """The keys by which an ICPC package's submissions.yaml departs from the folders' meaning."""
    listing = folder / "submissions" / "submissions.yaml"
    text = source_text(listing) if listing.exists() else ""
    return set(re.findall(r"\b(permitted|required|use_for_time_limit|message|score):", text))
