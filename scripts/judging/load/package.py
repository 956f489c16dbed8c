"""What the readers of other judges' packages return, and the checks that they share."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judging.load.files import Stored, pair
from judging.load.rules import Rules
from judging.paths import shown
from judging.verdicts import JudgeError


@dataclass
class Package:
    rules: Rules
    cases: list[tuple[Stored, Rules]] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    # If it states no time limit: the factor on its slowest accepted solution, and the step.
    time_rule: tuple[float, float] | None = None


def paired(folder: Path, files: list[Path], rules: Rules) -> Package:
    stored, strays = pair(folder, files)
    cases = [(Stored(case.name, case.given, case.answer), rules) for case in stored]
    return Package(rules, cases, dict.fromkeys(strays, "no part of a case"))


def unsupported(setting: str, where: Path) -> JudgeError:
    return JudgeError(f"{shown(where)}: {setting} is not supported, and could change a verdict")


def only_known(settings: object, known: str, where: Path) -> Mapping[str, Any]:
    """`known` lists the keys that we follow, and those that change no verdict."""
    if not isinstance(settings, dict):
        raise JudgeError(f"{shown(where)}: expected keys and values, found {settings!r}")
    for key, value in settings.items():
        if key not in known.split() and value not in (None, [], {}):
            raise unsupported(key, where)
    return {key: value for key, value in settings.items() if value is not None}


def words_of(setting: object) -> list[str]:
    """Some settings may be a list or a string."""
    return list(map(str, setting)) if isinstance(setting, list) else str(setting or "").split()
