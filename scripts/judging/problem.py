"""Reads problem.ini, and calls the Python helpers that it names."""

from __future__ import annotations

import configparser
import importlib.util
import math
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType

from judging.encoding import open_text
from judging.paths import SCRIPTS
from judging.process import Limits
from judging.verdicts import JudgeError, WrongAnswer

HELPER_SECONDS = 300.0
LIMIT_KEYS = {"time_limit": "seconds", "memory_limit": "memory_mb", "output_limit": "output_mb"}
HELPER_KEYS = ("oracle", "checker", "interactor")
BENCH_KEYS = ("input", "args", "baseline", "baseline_input", "work_ratio")


@cache
def load_module(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"helper_{len(sys.modules)}", path)
    if spec is None or spec.loader is None:
        raise ImportError("a helper must be a Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def give_up(_signal: int, _frame: object) -> None:
    raise TimeoutError("it ran for too long")


@dataclass(frozen=True)
class Helper:
    """An oracle, a checker or an interactor."""

    role: str
    path: Path

    @contextmanager
    def loaded(self) -> Iterator[ModuleType]:
        """Any failure but a checker's or interactor's WrongAnswer is the judge's error."""
        signal.signal(signal.SIGALRM, give_up)
        signal.setitimer(signal.ITIMER_REAL, HELPER_SECONDS)
        try:
            yield load_module(self.path)
        except (Exception, SystemExit) as error:
            if isinstance(error, WrongAnswer) and self.role != "oracle":
                raise
            trace = traceback.format_exc(limit=-1).rstrip()
            raise JudgeError(f"the {self.role} {self.path} crashed:\n{trace}") from None
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def defines(self, function: str) -> bool:
        with self.loaded() as module:
            return hasattr(module, function)

    def call(self, function: str, *args: object) -> object:
        with self.loaded() as module:
            return getattr(module, function)(*args)

    def text(self, function: str, *args: object) -> bytes:
        returned = self.call(function, *args)
        if not isinstance(returned, str):
            raise JudgeError(f"{function} in {self.path} must return text")
        return returned.encode()

    def objection(self, function: str, *args: object) -> str | None:
        """Why a checker or an interactor rejects the solution, if it does."""
        try:
            returned = self.call(function, *args)
        except WrongAnswer as wrong:
            return str(wrong) or f"the {self.role} rejects it"
        if returned is not None:
            raise JudgeError(f"{function} in {self.path} must return nothing or raise WrongAnswer")
        return None


@dataclass(frozen=True)
class Problem:
    limits: Limits = Limits()
    oracle: Helper | None = None
    checker: Helper | None = None
    interactor: Helper | None = None
    own_only: tuple[str, ...] = ()
    generated: dict[str, str] = field(default_factory=dict)
    benchmarks: dict[str, dict[str, str]] = field(default_factory=dict)


def positive_number(text: str) -> float:
    number = float(text)
    if not 0 < number < math.inf:
        raise ValueError(text)
    return number


def find_helper(role: str, name: str, ini: Path) -> Helper:
    for folder in (ini.parent, SCRIPTS / "problems"):
        if (folder / name).is_file():
            return Helper(role, (folder / name).resolve())
    raise JudgeError(f"{ini}: the {role} {name!r} is neither beside it nor in scripts/problems")


def read_sections(ini: Path) -> dict[str, dict[str, str]]:
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"))
    try:
        with open_text(ini) as file:
            parser.read_file(file)
    except (configparser.Error, UnicodeError) as error:
        raise JudgeError(f"cannot read {ini}: {error}") from None
    sections = {name: dict(parser[name]) for name in parser.sections()}
    for name, values in sections.items():
        if name == "generated":
            continue
        if name != "problem" and not name.startswith("bench "):
            raise JudgeError(f"{ini}: unknown section [{name}]")
        known = (*LIMIT_KEYS, *HELPER_KEYS, "own_only") if name == "problem" else BENCH_KEYS
        for key in values.keys() - set(known):
            raise JudgeError(f"{ini}: unknown key {key!r}; [{name}] takes {', '.join(known)}")
    return sections


def read_problem(folder: Path) -> Problem:
    ini = folder / "problem.ini"
    sections = read_sections(ini) if ini.exists() else {}
    values = sections.pop("problem", {})
    limits = {}
    for key in values.keys() & LIMIT_KEYS:
        try:
            limits[LIMIT_KEYS[key]] = positive_number(values[key])
        except ValueError:
            message = f"{ini}: {key} must be a positive number, not {values[key]!r}"
            raise JudgeError(message) from None
    oracle, checker, interactor = (
        find_helper(role, values[role], ini) if role in values else None for role in HELPER_KEYS
    )
    own_only = tuple(values.get("own_only", "").split())
    generated = sections.pop("generated", {})
    benchmarks = {name.removeprefix("bench "): keys for name, keys in sections.items()}
    return Problem(Limits(**limits), oracle, checker, interactor, own_only, generated, benchmarks)
