"""What the readers of rules share: numbers, and the treatment of settings that we do not follow."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from judging.load.pairing import pair
from judging.load.problem import Problem, Rules
from judging.paths import shown
from judging.verdicts import JudgeError

FULL_POINTS = 100


def positive_number(text: str) -> float:
    number = float(text)
    if not 0 < number < math.inf:
        raise ValueError(text)
    return number


def number_of(key: str, text: str, zero_allowed: bool = False) -> float:
    try:
        return 0 if zero_allowed and float(text) == 0 else positive_number(text)
    except (ValueError, TypeError):
        wanted = "0 or a positive number" if zero_allowed else "a positive number"
        raise JudgeError(f"{key} must be {wanted}, not {text!r}") from None


def unsupported(setting: str, where: Path) -> JudgeError:
    return JudgeError(f"{shown(where)}: {setting} is not supported, and could change a verdict")


def unfollowed(keys: Iterable[str], where: Path) -> list[str]:
    """A note on the keys that are not followed, if there are any."""
    names = ", ".join(sorted(keys))
    return [f"not followed in {where.name}: {names}"] if names else []


def only_known(settings: object, known: str, where: Path) -> Mapping[str, Any]:
    """The settings, unless one is not `known`: followed, named in a note, or without effect."""
    if not isinstance(settings, dict):
        raise JudgeError(f"{shown(where)}: expected keys and values, found {settings!r}")
    for key, value in settings.items():
        if key not in known.split() and value not in (None, [], {}):
            raise unsupported(key, where)
    return {key: value for key, value in settings.items() if value is not None}


def words_of(setting: object) -> list[str]:
    """The words of a setting, which may be a list or a string."""
    return list(map(str, setting)) if isinstance(setting, list) else str(setting or "").split()


def shared_out(stated: list[float | None], total: float) -> list[float]:
    """Fills in missing points with equal whole shares of what is left, the larger ones last."""
    left, takers = int(max(0, total - sum(filter(None, stated)))), stated.count(None)
    shares = ((left + index) // takers for index in range(takers))
    return [next(shares) if points is None else points for points in stated]


def paired(folder: Path, files: list[Path], rules: Rules) -> Problem:
    """Another judge's cases, which know no .err or .args."""
    found, skipped = pair(folder, files)
    cases = [replace(case, message=None, args=None, rules=rules) for case in found]
    return Problem("", folder, rules, cases, skipped=skipped)
