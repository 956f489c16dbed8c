"""Reads a Hydro problem's testdata folder."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from judging.judge.checkers import AllOf, Checker, Hustoj, HydroTestlib, Kattis
from judging.judge.comparisons import Comparison
from judging.load.files import Stored, role_of, walk
from judging.load.package import Package, only_known, paired, unsupported
from judging.load.rules import Rules, number_of, referee_program
from judging.load.yaml import read_yaml
from judging.paths import shown
from judging.run.process import Limits
from judging.verdicts import JudgeError

CONFIG_KEYS = """type time memory checker_type checker interactor filename cases subtasks score
    detail validator judge_extra_files"""
# For each setting, its units in seconds or in MB.
UNITS = {"time": {"": 1e-3, "ms": 1e-3, "s": 1}, "memory": {"k": 2**-10, "": 1, "m": 1, "g": 2**10}}
STYLES = {"default": Comparison("lines"), "strict": Comparison("no_returns")}
CALLS = {"testlib": HydroTestlib, "kattis": Kattis, "hustoj": Hustoj}
STOCK_CHECKERS = {
    "wcmp": Comparison("tokens"),
    "ncmp": Comparison("tokens"),
    **{f"rcmp{n}": Comparison("tokens", float(f"1e-{n}"), float(f"1e-{n}")) for n in (4, 6, 9)},
    **dict.fromkeys(("yesno", "nyesno"), Comparison("tokens", any_case=True)),
}


def limited(rules: Rules, settings: Mapping[str, Any], where: Path) -> Rules:
    """With the time and the memory of these settings, where they have any."""
    amounts = {"time": rules.limits.seconds, "memory": rules.limits.memory_mb}
    for key in amounts.keys() & settings.keys():
        found = re.fullmatch(r"([\d.]+) *([a-z]*?)(i?b)?", str(settings[key]).lower())
        if not found or found[2] not in UNITS[key] or (found[3] and not found[2]):
            raise JudgeError(f"{shown(where)}: cannot read the {key} {settings[key]!r}")
        amounts[key] = number_of(key, found[1]) * UNITS[key][found[2]]
    return replace(rules, limits=Limits(amounts["time"], amounts["memory"]))


def file_named(name: object, where: Path) -> Path:
    name = name.get("file") if isinstance(name, dict) else name
    if "/" in str(name) or not (where.parent / str(name)).is_file():
        raise JudgeError(f"{shown(where)} names the file {name!r}, which is not beside it")
    return where.parent / str(name)


def hydro_rules(config: Mapping[str, Any], where: Path) -> Rules:
    rules = limited(Rules(Limits(1, 256), file_io=str(config.get("filename", ""))), config, where)
    kind, style = config.get("type", "default"), str(config.get("checker_type", "default"))
    if "/" in rules.file_io:
        raise unsupported("a filename with a folder", where)
    if kind == "interactive":
        interactor = referee_program(
            HydroTestlib, "interactor", file_named(config.get("interactor"), where)
        )
        return replace(rules, interactor=interactor, checker=AllOf(()))  # TOUT is never checked
    if kind != "default":
        raise unsupported(f"the type {kind}", where)
    if style in STYLES:
        return replace(rules, comparison=STYLES[style])
    if style not in CALLS:
        raise unsupported(f"the checker_type {style}", where)
    name = config.get("checker")
    if isinstance(name, str) and "." not in name:
        if name not in STOCK_CHECKERS:
            raise unsupported(f"the stock checker {name}", where)
        return replace(rules, comparison=STOCK_CHECKERS[name])
    checker: Checker = referee_program(CALLS[style], "checker", file_named(name, where))
    return replace(rules, checker=checker)


def entries(
    settings: Mapping[str, Any], key: str, known: str, where: Path
) -> list[Mapping[str, Any]]:
    if not isinstance(listing := settings.get(key, []), list):
        raise JudgeError(f"{shown(where)}: {key} must be a list")
    return [only_known(entry, known, where) for entry in listing]


def read_hydro(where: Path) -> Package:
    folder, config = where.parent, only_known(read_yaml(where), CONFIG_KEYS, where)
    package = Package(hydro_rules(config, where))
    subtasks = entries(config, "subtasks", "id score type if time memory cases", where)
    for subtask in (config, *subtasks):
        for case in entries(subtask, "cases", "input output time memory score", where):
            given, output = file_named(case.get("input"), where), case.get("output", "/dev/null")
            answer = None if output == "/dev/null" else file_named(output, where)
            rules = limited(limited(package.rules, subtask, where), case, where)
            package.cases.append((Stored(given.stem, given, answer), rules))
    if package.cases:
        used = {stored.given for stored, _ in package.cases}
        unused = (p for p in walk(folder) if p not in used and (role_of(p) or "  ")[1] == "in")
        package.skipped = dict.fromkeys((p.name for p in unused), f"{where.name} does not list it")
        return package
    if any(subtask.keys() & UNITS for subtask in subtasks):
        raise unsupported("a subtask with limits but no cases", where)
    every = paired(folder, list(walk(folder)), package.rules)
    package.skipped = every.skipped
    for found, rules in every.cases:
        if re.fullmatch(r"[^/]*\d|\d+[-_][^/]*", found.name):
            package.cases.append((found, rules))
        else:
            package.skipped[found.name] = "Hydro runs only cases with a number, in no subfolder"
    return package
