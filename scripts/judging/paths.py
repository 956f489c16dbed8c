"""Where things are in the repository."""

from __future__ import annotations

from pathlib import Path

from judging.verdicts import JudgeError

SCRIPTS = Path(__file__).resolve().parent.parent
ROOT = SCRIPTS.parent
SOLUTIONS = ROOT / "src" / "bin"
TESTDATA = ROOT / "testdata"
TEMPLATE = SCRIPTS / "template"
CACHE = ROOT / "target" / "judge"


def problem_names() -> list[str]:
    return sorted(source.stem for source in SOLUTIONS.glob("[!.]*.rs"))


def source_of(problem: str) -> Path:
    if problem not in problem_names():
        raise JudgeError(f"no problem named {problem!r}; there are: {', '.join(problem_names())}")
    return SOLUTIONS / f"{problem}.rs"


def shown(path: Path) -> str:
    """The path as the user would type it from the current folder."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
