"""A problem's rules: from problem.ini, and from the flags that override it."""

from __future__ import annotations

import configparser
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from judging.build.languages import LANGUAGES
from judging.build.programs import build_helper
from judging.judge.checkers import Checker, HelperChecker, Testlib
from judging.judge.comparisons import Comparison
from judging.load.encoding import open_text
from judging.load.helpers import Helper, is_helper
from judging.paths import SCRIPTS, TESTDATA, shown
from judging.run.process import Limits
from judging.verdicts import JudgeError

LIMIT_KEYS = {"time_limit": "seconds", "memory_limit": "memory_mb", "output_limit": "output_mb"}
LANGUAGE_KEYS = {f"time_limit.{language.name}": language.name for language in LANGUAGES}
RULE_KEYS = (*LIMIT_KEYS, "compare", "tolerance", "checker", "interactor", "file_io")
PROBLEM_KEYS = (*RULE_KEYS, *LANGUAGE_KEYS, "oracle", "own_only")
BENCH_KEYS = ("input", "args", "baseline", "baseline_input", "work_ratio", "check")
STYLES = ("exact", "lines", "tokens")

Call = TypeVar("Call", bound=Testlib)


@dataclass(frozen=True)
class Rules:
    limits: Limits = Limits()
    comparison: Comparison = Comparison()
    checker: Checker | None = None
    interactor: Helper | Testlib | None = None
    file_io: str = ""
    oracle: Helper | None = None
    own_only: tuple[str, ...] = ()
    generated: Mapping[str, str] = field(default_factory=dict)
    benchmarks: Mapping[str, dict[str, str]] = field(default_factory=dict)


def positive_number(text: str) -> float:
    number = float(text)
    if not 0 < number < math.inf:
        raise ValueError(text)
    return number


def number_of(key: str, text: str) -> float:
    try:
        return 0 if key == "tolerance" and float(text) == 0 else positive_number(text)
    except (ValueError, TypeError):
        raise JudgeError(f"{key} must be a positive number, not {text!r}") from None


def referee_program(call: type[Call], role: str, path: Path, headers: Sequence[Path] = ()) -> Call:
    """Builds a checker or an interactor. `call` is the convention by which it is called."""
    return call(build_helper(role, path, headers), f"the {role} {shown(path)}", path)


def helper_or_program(role: str, function: str, path: Path) -> Helper | Testlib:
    if is_helper(path, function):
        return Helper(role, path.resolve())
    return referee_program(Testlib, role, path)


def amended(rules: Rules, values: Mapping[str, str], find: Callable[[str], Path] = Path) -> Rules:
    """`values` has the keys of [problem]; `find` turns a helper's name into its file."""
    limits = {
        name: number_of(key, values[key]) for key, name in LIMIT_KEYS.items() if key in values
    }
    by_language = {} if "time_limit" in values else dict(rules.limits.language_seconds)
    for key in values.keys() & LANGUAGE_KEYS:
        by_language[LANGUAGE_KEYS[key]] = number_of(key, values[key])
    rules = replace(rules, limits=replace(rules.limits, language_seconds=by_language, **limits))

    if "compare" in values:
        if values["compare"] not in STYLES:
            raise JudgeError(f"compare must be {', '.join(STYLES)}, not {values['compare']!r}")
        rules = replace(rules, comparison=Comparison(values["compare"]))
    if "tolerance" in values:
        if values.get("compare", "tokens") != "tokens":
            raise JudgeError("a tolerance compares tokens; leave out compare")
        error = number_of("tolerance", values["tolerance"])
        rules = replace(rules, comparison=Comparison("tokens", error, error))
    if "interactor" in values:
        interactor = helper_or_program("interactor", "interact", find(values["interactor"]))
        rules = replace(rules, interactor=interactor, checker=None)
    if "checker" in values:
        found = helper_or_program("checker", "check", find(values["checker"]))
        rules = replace(rules, checker=HelperChecker(found) if isinstance(found, Helper) else found)
    if "oracle" in values:
        rules = replace(rules, oracle=Helper("oracle", find(values["oracle"]).resolve()))
    if "file_io" in values:
        if not values["file_io"] or "/" in values["file_io"]:
            raise JudgeError("file_io takes the NAME of NAME.in and NAME.out, with no folder")
        rules = replace(rules, file_io=values["file_io"])
    if rules.file_io and rules.interactor:
        raise JudgeError("an interactive problem cannot have file_io")
    return rules


def read_sections(ini: Path) -> dict[str, dict[str, str]]:
    parser = configparser.ConfigParser(
        interpolation=None, inline_comment_prefixes=("#", ";"), default_section=""
    )
    try:
        with open_text(ini) as file:
            parser.read_file(file)
    except (configparser.Error, UnicodeError) as error:
        raise JudgeError(f"cannot read it: {error}") from None
    sections = {"problem": {}, **{name: dict(parser[name]) for name in parser.sections()}}
    # A key of [DEFAULT] goes to every section that takes it.
    for key, value in sections.pop("DEFAULT", {}).items():
        for name in sections:
            if name.startswith("bench ") if key in BENCH_KEYS else name == "problem":
                sections[name].setdefault(key, value)
    for name in sections.keys() - {"generated"}:
        if name != "problem" and not name.startswith("bench "):
            raise JudgeError(f"unknown section [{name}]")
        known = PROBLEM_KEYS if name == "problem" else BENCH_KEYS
        for key in sections[name].keys() - set(known):
            raise JudgeError(f"unknown key {key!r}; [{name}] takes {', '.join(known)}")
    return sections


def find_helper(name: str, folder: Path) -> Path:
    """Beside problem.ini, or one of ours: PROBLEM.py means that problem's oracle."""
    ours = TESTDATA / name.removesuffix(".py") / "oracle.py"
    for path in (folder / name, SCRIPTS / "problems" / name, ours):
        if path.is_file():
            return path
    raise JudgeError(f"the helper {name!r} is neither beside it nor one of ours")


def read_rules(folder: Path) -> Rules:
    ini = folder / "problem.ini"
    if not ini.exists():
        return Rules()
    try:
        sections = read_sections(ini)
        values, generated = sections.pop("problem"), sections.pop("generated", {})
        rules = amended(Rules(), values, lambda name: find_helper(name, folder))
    except JudgeError as error:
        raise JudgeError(f"{shown(ini)}: {error}") from None
    benchmarks = {name.removeprefix("bench "): keys for name, keys in sections.items()}
    own_only = tuple(values.get("own_only", "").split())
    return replace(rules, own_only=own_only, generated=generated, benchmarks=benchmarks)
