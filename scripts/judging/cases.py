"""Gathers a folder's cases: its files, its generated cases and its live ones."""

from __future__ import annotations

import filecmp
import hashlib
import os
import random
import re
import shlex
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from judging.encoding import open_text
from judging.paths import CACHE, SCRIPTS, shown
from judging.problem import Problem
from judging.verdicts import JudgeError


@dataclass(frozen=True)
class Case:
    name: str
    given: Path
    answer: Path | None = None
    message: Path | None = None  # the .err file
    args: tuple[str, ...] = ()
    folder: Path | None = None  # where a case with options runs, so that they can name files
    live: bool = False
    foreign: bool = False  # from --data, so in whatever encoding it was saved

    def suits_any_solution(self, problem: Problem) -> bool:
        """False for what only our programs promise: messages, options, odd file forms."""
        reserved = any(fnmatch(self.name, pattern) for pattern in problem.own_only)
        return not (self.message or self.args or reserved)


def natural_order(name: str) -> list[str | int]:
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def listed(folder: Path) -> list[Path]:
    """A folder's entries in natural order, without hidden ones and archivers' litter."""
    entries = (path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    return sorted(entries, key=lambda path: (natural_order(path.stem), path.name))


def inputs_in(folder: Path) -> list[Path]:
    return [path for path in listed(folder) if path.suffix.lower() == ".in" and not path.is_dir()]


def read_args(path: Path | None) -> tuple[str, ...]:
    if path is None:
        return ()
    try:
        with open_text(path) as file:
            return tuple(shlex.split(file.read()))
    except ValueError as error:
        raise JudgeError(f"cannot read {path}: {error}") from None


def stored_cases(folder: Path, problem: Problem, foreign: bool) -> list[Case]:
    if not folder.is_dir():
        raise JudgeError(f"no cases: {shown(folder)} is not a folder")
    files = {(path.stem, path.suffix.lower()): path for path in listed(folder) if path.is_file()}
    cases = []
    for given in inputs_in(folder):
        out, ans, err, args = (
            files.get((given.stem, suffix)) for suffix in (".out", ".ans", ".err", ".args")
        )
        if not (out or ans or err or problem.checker or problem.interactor):
            raise JudgeError(f"{shown(given)} has no .out, .ans, .err, checker or interactor")
        if out and ans and not filecmp.cmp(out, ans, shallow=False):
            raise JudgeError(f"{shown(out)} and {ans.name} differ; keep the right one")
        options, home = read_args(args), args and folder
        cases.append(Case(given.stem, given, out or ans, err, options, home, foreign=foreign))
    return cases


def cached(key: Iterable[bytes], suffix: str, make: Callable[[], bytes]) -> Path:
    path = CACHE / "cases" / (hashlib.sha256(b"\0".join(key)).hexdigest()[:24] + suffix)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(make())
        draft.replace(path)
    return path


def generated_case(name: str, recipe: str, problem: Problem) -> Case:
    """A recipe is a function of the oracle and its whole-number arguments. It is also the seed."""
    oracle = problem.oracle
    if oracle is None or not re.fullmatch(r"\w+(\s+-?\d+)*", recipe):
        raise JudgeError(f"{name} = {recipe}: needs an oracle, and FUNCTION [NUMBER...]")
    function, *numbers = recipe.split()
    # Our oracles import each other, so a change to any of them makes the cases stale.
    sources = [oracle.path, *sorted((SCRIPTS / "problems").glob("*.py"))]
    key = [recipe.encode(), *(source.read_bytes() for source in sources)]
    rng = random.Random(recipe)
    given = cached(key, ".in", lambda: oracle.text(function, rng, *map(int, numbers)))
    answer = cached(key, ".out", lambda: oracle.text("solve", given.read_text("utf-8")))
    return Case(name, given, answer)


def live_cases(problem: Problem) -> list[Case]:
    interactor = problem.interactor
    if interactor is None or not interactor.defines("live_cases"):
        return []
    plans = interactor.call("live_cases")
    if not isinstance(plans, dict) or not all(isinstance(plan, str) for plan in plans.values()):
        raise JudgeError(f"live_cases in {interactor.path} must return a dict of texts")
    return [
        Case(str(name), cached([plan.encode()], ".live", plan.encode), live=True)
        for name, plan in plans.items()
    ]


def made_cases(problem: Problem) -> list[Case]:
    generated = [generated_case(*entry, problem) for entry in problem.generated.items()]
    return generated + live_cases(problem)
