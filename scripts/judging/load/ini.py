"""Reads a folder of our own format: its problem.ini, and its cases."""

from __future__ import annotations

import configparser
import re
import symtable
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from judging.build.languages import LANGUAGES, languages_of
from judging.encoding import open_text, source_text
from judging.load.pairing import pair
from judging.load.problem import Comparison, Problem, Recipe, Referee, Rules, Subtask
from judging.load.settings import number_of
from judging.paths import SCRIPTS, TESTDATA, shown
from judging.verdicts import JudgeError

INI = "problem.ini"
LIMIT_KEYS = {"time_limit": "seconds", "memory_limit": "memory_mb", "output_limit": "output_mb"}
LANGUAGE_KEYS = {f"time_limit.{language.name}": language.name for language in LANGUAGES}
RULE_KEYS = (*LIMIT_KEYS, "compare", "tolerance", "ignore_case", "checker", "interactor", "file_io")
# By the start of a section's name.
KEYS = {
    "problem": (
        *RULE_KEYS,
        *LANGUAGE_KEYS,
        "defaults",
        "oracle",
        "generator",
        "own_only",
        "exact_output",
        "margin",
        "statement",
        "handout",
    ),
    "bench ": ("input", "args", "baseline", "baseline_input", "work_ratio", "check"),
    "subtask ": ("cases", "points"),
}
HELPERS_SIGNATURE = re.compile(r"(?m)^def (solve\(given|validate\(given|generate\(rng)\b")
READS_STDIN = re.compile(r"\binput\(|\bstdin\b|\b(open|read)\(0\b|\bfileinput\b")
STYLES = ("exact", "lines", "tokens")

Sections = dict[str, dict[str, str]]


def referee_at(path: Path, function: str) -> Referee:
    """A helper if it is a Python file that defines the function, and else a testlib program."""
    if path.suffix.lower() == ".py" and may_define(source_text(path), function):
        return Referee(path.resolve(), "python")
    return Referee(path, "testlib")


def may_define(code: str, function: str) -> bool:
    """Goes by the text, since importing a program would run it."""
    try:
        symbols = symtable.symtable(code, "helper", "exec").get_symbols()
    except (SyntaxError, ValueError):
        return True  # loading it will show the error
    if function in {
        each.get_name() for each in symbols if each.is_assigned() or each.is_imported()
    }:
        return True
    return bool(re.search(r"(?m)^from \S+ import \*", code)) and "argv" not in code


def is_python_helper(oracle: Path) -> bool:
    """Whether an oracle is a helper, which is called, and not a program, which is run."""
    if oracle.suffix.lower() != ".py":
        if not languages_of(oracle):
            raise JudgeError(f"the oracle {oracle.name} is no source in one of our languages")
        return False
    code = source_text(oracle)
    return bool(HELPERS_SIGNATURE.search(code)) or not READS_STDIN.search(code)


def comparison_in(values: Mapping[str, str]) -> Comparison:
    style = values.get("compare", "tokens")
    if style not in STYLES:
        raise JudgeError(f"compare must be {', '.join(STYLES)}, not {style!r}")
    if "tolerance" not in values:
        return Comparison(style)
    if style != "tokens":
        raise JudgeError("a tolerance compares tokens; leave out compare")
    error = number_of("tolerance", values["tolerance"], zero_allowed=True)
    return Comparison("tokens", absolute=error, relative=error)


def is_yes(key: str, values: Mapping[str, str]) -> bool:
    if values[key] not in ("yes", "no"):
        raise JudgeError(f"{key} must be yes or no, not {values[key]!r}")
    return values[key] == "yes"


def overriding(
    values: Mapping[str, str], find: Callable[[str], Path] = Path
) -> Callable[[Rules], Rules]:
    """A function that applies keys of [problem] to rules. `find` gives a helper's file."""
    limits: dict[str, Any] = {
        name: number_of(key, values[key]) for key, name in LIMIT_KEYS.items() if key in values
    }
    seconds = {
        name: number_of(key, values[key]) for key, name in LANGUAGE_KEYS.items() if key in values
    }
    changes: dict[str, Any] = {}
    if "compare" in values or "tolerance" in values:
        changes["comparison"] = comparison_in(values)
    if "interactor" in values:
        changes.update(interactor=referee_at(find(values["interactor"]), "interact"), checkers=())
    if "checker" in values:
        changes["checkers"] = (referee_at(find(values["checker"]), "check"),)
    if "oracle" in values:
        oracle = find(values["oracle"]).resolve()
        changes["oracle" if is_python_helper(oracle) else "model_solution"] = oracle
    if "generator" in values:
        changes["generator"] = find(values["generator"]).resolve()
    if "own_only" in values:
        changes["own_only"] = tuple(values["own_only"].split())
    if "exact_output" in values:
        changes["exact_output"] = is_yes("exact_output", values)
    if "file_io" in values:
        if not values["file_io"] or re.search(r"[/\\]", values["file_io"]):
            raise JudgeError("file_io takes the NAME of NAME.in and NAME.out, with no folder")
        changes["file_io"] = values["file_io"]

    def overridden(rules: Rules) -> Rules:
        kept = {} if "time_limit" in values else rules.limits.language_seconds
        bounds = replace(rules.limits, language_seconds={**kept, **seconds}, **limits)
        any_case = rules.comparison.any_case  # which a flag for white space leaves alone
        if "ignore_case" in values:
            any_case = is_yes("ignore_case", values)
        rules = replace(rules, limits=bounds, **changes)
        rules = replace(rules, comparison=replace(rules.comparison, any_case=any_case))
        if "ignore_case" in values and any_case and (rules.checkers or rules.interactor):
            raise JudgeError("ignore_case has no effect, since a checker or an interactor decides")
        if rules.file_io and rules.interactor:
            raise JudgeError("an interactive problem cannot have file_io")
        return rules

    return overridden


def check_keys(section: str, keys: Mapping[str, str]) -> None:
    if section == "generated":  # whose keys are the names of cases
        return
    kind, space, _ = section.partition(" ")
    known = KEYS.get(kind + space)
    if known is None:
        raise JudgeError(f"unknown section [{section}]")
    if unknown := [key for key in keys if key not in known]:
        raise JudgeError(f"unknown key {unknown[0]!r}; [{section}] takes {', '.join(known)}")


def read_sections(ini: Path) -> Sections:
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
        kind = next((kind for kind in KEYS if key in KEYS[kind]), "problem")
        for keys in sections_of(kind, sections).values():
            keys.setdefault(key, value)
    for name, keys in sections.items():
        check_keys(name, keys)
    return sections


def with_defaults(sections: Sections, home: Path) -> Sections:
    own = sections["problem"]
    if "defaults" not in own:
        return sections
    shared = read_sections(find_helper(own["defaults"], home))
    if len(shared) > 1 or "defaults" in shared["problem"]:
        raise JudgeError(f"{own['defaults']} may hold only [problem], and no defaults of its own")
    return {**sections, "problem": {**shared["problem"], **own}}


def statement_ends_in(values: Mapping[str, str]) -> tuple[str, ...] | None:
    if "statement" not in values:
        return None
    if values["statement"] == "all":
        return ()
    if not (found := re.fullmatch(r"before\s+(.+)", values["statement"])):
        raise JudgeError("statement must be `all`, or `before` and a heading without its #")
    return tuple(heading.strip() for heading in found[1].split("|"))


def sections_of(kind: str, sections: Sections) -> Sections:
    return {name[len(kind) :]: keys for name, keys in sections.items() if name.startswith(kind)}


def subtask_of(name: str, keys: Mapping[str, str]) -> Subtask:
    if not (keys.get("cases") and "points" in keys):
        raise JudgeError(f"[subtask {name}] needs both cases and points")
    points = number_of(f"the points of [subtask {name}]", keys["points"], zero_allowed=True)
    return Subtask(name, points, globs=tuple(keys["cases"].split()))


def find_helper(name: str, folder: Path) -> Path:
    """A helper's file: beside problem.ini, or ours. PROBLEM.py means that problem's oracle."""
    ours = TESTDATA / name.removesuffix(".py") / "oracle.py"
    for path in (folder / name, SCRIPTS / "problems" / name, ours):
        if path.is_file():
            return path
    raise JudgeError(f"the helper {name!r} is neither beside it nor one of ours")


def public_file(name: str, folder: Path) -> Path:
    path = (folder / name).resolve()
    if not (path.is_file() and path.is_relative_to(folder.resolve())):
        raise JudgeError(f"handout names {name!r}, which is no file in this folder")
    return path


def read_folder(folder: Path, files: list[Path], home: Path) -> Problem:
    """The problem that these files make, under the problem.ini of `home` if that has one."""
    try:
        sections = read_sections(home / INI) if (home / INI).exists() else {"problem": {}}
        sections = with_defaults(sections, home)
        rules = overriding(sections["problem"], lambda name: find_helper(name, home))(Rules())
        subtasks = [subtask_of(*entry) for entry in sections_of("subtask ", sections).items()]
        margin = number_of("margin", sections["problem"].get("margin", "1"))
        if margin < 1:
            raise JudgeError(f"margin must be at least 1, not {margin:g}")
        public = [
            public_file(name, home) for name in sections["problem"].get("handout", "").split()
        ]
        ends = statement_ends_in(sections["problem"])
    except JudgeError as error:
        raise JudgeError(f"{shown(home / INI)}: {error}") from None
    if not folder.is_relative_to(home):  # then it says nothing about this folder's names and pages
        rules, subtasks, ends = replace(rules, own_only=()), [], None
    found, skipped = pair(folder, files)
    cases = [replace(case, rules=rules) for case in found]
    problem = Problem("", folder, rules, cases, subtasks=subtasks, margin=margin, skipped=skipped)
    problem = replace(problem, public=public, statement_ends=ends)
    if home != folder:
        return problem
    recipes = [Recipe(name, text, rules) for name, text in sections.get("generated", {}).items()]
    benchmarks = sections_of("bench ", sections)
    return replace(problem, recipes=recipes, live={"": rules}, benchmarks=benchmarks)
