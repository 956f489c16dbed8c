"""The cases that helpers make: generated ones and live ones."""

from __future__ import annotations

import hashlib
import os
import random
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from judging.load.files import Stored, walk
from judging.load.helpers import Helper
from judging.load.rules import Rules
from judging.paths import SCRIPTS, cache_folder, shown
from judging.verdicts import JudgeError


def cached(key: bytes, suffix: str, make: Callable[[], bytes]) -> Path:
    path = cache_folder("cases") / (hashlib.sha256(key).hexdigest()[:24] + suffix)
    if not path.exists():
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(make())
        draft.replace(path)
    return path


@cache
def fingerprint(oracle: Path) -> bytes:
    """Covers all that an oracle may import or read: the files beside it, and our mathematics."""
    digest = hashlib.sha256(oracle.name.encode())
    for folder in (oracle.parent, SCRIPTS / "problems"):
        for path in filter(Path.is_file, walk(folder)):
            name = path.relative_to(folder)
            if path.suffix not in (".md", ".svg") and name.parts[0] not in ("solutions", "target"):
                status = path.stat()
                large = status.st_size > 1 << 20
                mark = (status.st_size, status.st_mtime_ns) if large else path.read_bytes()
                digest.update(ascii((name, mark)).encode())
    return digest.digest()


def generated_case(name: str, recipe: str, oracle: Helper | None, solved: bool = True) -> Stored:
    """A recipe is a function of the oracle and its whole-number arguments. It is also the seed."""
    if oracle is None or not re.fullmatch(r"\w+(\s+-?\d+)*", recipe):
        raise JudgeError(f"{name} = {recipe}: needs an oracle, and FUNCTION [NUMBER...]")
    function, *numbers = recipe.split()
    key, rng = fingerprint(oracle.path) + recipe.encode(), random.Random(recipe)
    given = cached(key, ".in", lambda: oracle.text(function, rng, *map(int, numbers)))
    if not solved:
        return Stored(name, given)
    answer = cached(key, ".out", lambda: oracle.text("solve", given.read_text("utf-8")))
    return Stored(name, given, answer)


def live_cases(rules: Rules) -> list[Stored]:
    interactor = rules.interactor
    if not isinstance(interactor, Helper) or not interactor.defines("live_cases"):
        return []
    plans = interactor.call("live_cases")
    if not isinstance(plans, dict) or not all(isinstance(plan, str) for plan in plans.values()):
        raise JudgeError(f"live_cases in {shown(interactor.path)} must return a dict of texts")
    return [
        Stored(str(name), cached(plan.encode(), ".live", plan.encode))
        for name, plan in plans.items()
    ]
