"""The options of judge.py. A command that lacks one sees its default."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judging.load.ini import RULE_KEYS


@dataclass(frozen=True)
class Options:
    # What is judged.
    problem: str | None = None
    problems: Sequence[str] = ()
    data: Path | None = None
    case: Sequence[str] | None = None
    solution: Path | None = None
    command: str | None = None

    # How it is built and run.
    debug: bool = False
    lenient: bool = False
    sandbox: bool = False
    jobs: int = 1

    # Rules.
    time_limit: float | None = None
    memory_limit: float | None = None
    compare: str | None = None
    tolerance: str | None = None
    checker: Path | None = None
    interactor: Path | None = None
    file_io: str | None = None

    # stress and bench.
    brute: Path | None = None
    generator: Path | None = None
    seed: int | None = None
    runs: int = 1
    vs: str | None = None

    # check.
    sources: Sequence[Path] = ()
    fix: bool = False

    # practice.
    language: str | None = None
    hint: int | None = None
    hint_language: str | None = None

    # new.
    name: str | None = None
    bare: bool = False
    listen: int | None = None

    @property
    def judges_our_program(self) -> bool:
        return self.solution is None and self.command is None

    def rule_flags(self) -> dict[str, str]:
        """The rules that are given, under their keys in problem.ini."""
        values = {key: getattr(self, key, None) for key in RULE_KEYS}
        return {key: str(value) for key, value in values.items() if value is not None}
