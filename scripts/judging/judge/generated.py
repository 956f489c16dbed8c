"""The cases that Python helpers make: generated ones and live ones."""

from __future__ import annotations

import hashlib
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from judging.cache import cached_case
from judging.encoding import source_text
from judging.judge.helpers import PythonHelper
from judging.load.pairing import walk
from judging.load.problem import Case, Recipe, Rules
from judging.paths import SCRIPTS, TESTDATA, shown
from judging.scanning import imported_modules
from judging.verdicts import JudgeError


def files_beside(folder: Path) -> Iterator[Path]:
    for path in filter(Path.is_file, walk(folder)):
        top = path.relative_to(folder).parts[0]
        if path.suffix not in (".md", ".svg") and top not in ("solutions", "target"):
            yield path


def oracles_imported_by(module: Path) -> list[Path]:
    """The folders of those of our oracles that it imports, as `problems.NAME`."""
    names = (name.split(".") for name in imported_modules(source_text(module)))
    folders = (TESTDATA / parts[1] for parts in names if len(parts) == 2 and parts[0] == "problems")
    return [folder for folder in folders if (folder / "oracle.py").is_file()]


@cache
def oracle_digest(oracle: Path) -> bytes:
    """A hash of all that an oracle may import or read.

    That is the files beside it, our shared mathematics, and the folder of each of our oracles
    that any of these imports.
    """
    digest = hashlib.sha256(oracle.name.encode())
    folders = [oracle.parent, SCRIPTS / "problems"]
    for folder in folders:  # the list grows meanwhile
        for path in files_beside(folder):
            content = hashlib.sha256(path.read_bytes()).digest()
            digest.update(ascii((path.relative_to(folder).parts, content)).encode())
            if path.suffix == ".py":
                folders += [other for other in oracles_imported_by(path) if other not in folders]
    return digest.digest()


def generated_case(recipe: Recipe, solved: bool = True) -> Case:
    """The case that the oracle makes from a recipe, whose text is also the seed."""
    name, text, rules = recipe.name, recipe.text, recipe.rules
    if rules.oracle is None or not re.fullmatch(r"\w+(\s+-?\d+)*", text):
        raise JudgeError(
            f"{name} = {text}: needs an oracle that is a Python helper, and FUNCTION [NUMBER...]"
        )
    oracle = PythonHelper("oracle", rules.oracle)
    function, *numbers = text.split()
    key, rng = oracle_digest(oracle.path) + text.encode(), random.Random(text)
    given = cached_case(key, ".in", lambda: oracle.text(function, rng, *map(int, numbers)))
    if not solved:
        return Case(name, given, rules=rules)
    answer = cached_case(key, ".out", lambda: oracle.text("solve", given.read_text("utf-8")))
    return Case(name, given, answer, rules=rules)


def live_cases(prefix: str, rules: Rules) -> list[Case]:
    """The cases that a Python interactor brings along, or else that the oracle has for it."""
    if not rules.interactor or rules.interactor.convention != "python":
        return []
    maker = PythonHelper("interactor", rules.interactor.source)
    if rules.oracle and not maker.defines("live_cases"):
        maker = PythonHelper("oracle", rules.oracle)
    plans = maker.call("live_cases") if maker.defines("live_cases") else {}
    if not isinstance(plans, dict) or not all(isinstance(plan, str) for plan in plans.values()):
        raise JudgeError(f"live_cases in {shown(maker.path)} must return a dict of texts")
    played = replace(rules, checkers=(), pinned=())
    return [
        Case(f"{prefix}{name}", cached_case(plan.encode(), ".live", plan.encode), rules=played)
        for name, plan in plans.items()
    ]
