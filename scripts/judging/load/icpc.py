"""Reads an ICPC (Kattis, DOMjudge) problem package, legacy or 2025-09."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from judging.judge.checkers import AllOf, Kattis
from judging.judge.comparisons import Comparison
from judging.load.archive import sole_folder
from judging.load.encoding import source_text
from judging.load.files import Stored, listed
from judging.load.package import Package, only_known, unsupported, words_of
from judging.load.rules import Rules, number_of, referee_program
from judging.load.yaml import read_yaml
from judging.paths import shown
from judging.run.process import Limits
from judging.verdicts import JudgeError

PROBLEM_KEYS = """problem_format_version type limits validation validator_flags languages
    output_validator_flags name uuid version author credits source source_url license rights_owner
    keywords embargo_until allow_file_writing"""
LIMIT_KEYS = """time_limit time_multiplier time_multipliers time_resolution time_safety_margin
    memory output validation_time validation_memory validation_output"""
GROUP_KEYS = """output_validator_flags output_validator_args input_validator_flags
    input_validator_args input_visualizer_args output_visualizer_args on_reject full_feedback
    description hint"""
TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


def default_validator(flags: list[str], where: Path) -> Comparison:
    settings: dict[str, Any] = {"any_case": True}
    words = iter(flags)
    for flag in words:
        if flag == "case_sensitive":
            settings["any_case"] = False
        elif flag == "space_change_sensitive":
            settings["same_spaces"] = True
        elif flag in TOLERANCES:
            settings.update(
                dict.fromkeys(TOLERANCES[flag], number_of("tolerance", next(words, "")))
            )
        else:
            raise unsupported(f"the validator flag {flag}", where)
    return Comparison("tokens", **settings)


def own_validators(folder: Path) -> list[Kattis]:
    several = folder / "output_validators"
    one = folder / "output_validator"
    sources = (
        [sole_folder(one) or one] if one.is_dir() else listed(several) if several.is_dir() else []
    )
    for script in (source / name for source in sources for name in ("build", "run")):
        if script.is_file():
            raise unsupported(f"a {script.name} script", script.parent)
    sources = [source for source in sources if not source.name.startswith(".")]
    return [referee_program(Kattis, "validator", source) for source in sources]


def stated_seconds(folder: Path, limits: Mapping[str, Any]) -> str | None:
    """DOMjudge keeps the limit outside problem.yaml."""
    stated = limits.get("time_limit")
    for name, pattern in (
        (".timelimit", r"(\S+)"),
        ("domjudge-problem.ini", r"(?m)^timelimit *= *(\S+)"),
    ):
        if stated is None and (folder / name).is_file():
            found = re.search(pattern, source_text(folder / name))
            stated = found and found[1].strip("'\"")
    return None if stated is None else str(stated)


def flags_in(settings: Mapping[str, Any], inherited: list[str]) -> list[str]:
    keys = settings.keys() & {"output_validator_flags", "output_validator_args"}
    return words_of(settings[min(keys)]) if keys else inherited


def cases_in(
    group: Path, data: Path, flags: list[str], package: Package
) -> Iterator[tuple[Stored, list[str]]]:
    """Each case with the validator's flags for it, which it inherits from the groups above."""
    for settings in (group / "testdata.yaml", group / "test_group.yaml"):
        flags = flags_in(only_known(read_yaml(settings), GROUP_KEYS, settings), flags)
    for path in sorted(listed(group)):
        name = str(path.relative_to(data).with_suffix(""))
        given, answer, settings = map(path.with_suffix, (".in", ".ans", ".yaml"))
        if path.suffix == ".files":
            raise unsupported("a case with files of its own", path)
        if path.is_dir() and (group != data or path.name in ("sample", "secret")):
            yield from cases_in(path, data, flags, package)
        elif path.is_dir() and not re.match("(in)?valid_", path.name):
            package.skipped[name] = "only sample and secret hold cases"
        elif path.suffix in (".in", ".ans") and not (given.is_file() and answer.is_file()):
            raise JudgeError(f"{shown(path)} needs both its .in and its .ans")
        elif path.suffix == ".in":
            own = only_known(read_yaml(settings), GROUP_KEYS, settings)
            yield Stored(name, given, answer), flags_in(own, flags)
        elif path.suffix == ".interaction" and not given.exists():
            package.skipped[name] = "a dialogue to read, with nothing to run"


def read_icpc(folder: Path) -> Package:
    where = folder / "problem.yaml"
    problem = only_known(read_yaml(where), PROBLEM_KEYS, where)
    limits = only_known(problem.get("limits", {}), LIMIT_KEYS, where)
    version = str(problem.get("problem_format_version", "legacy"))
    if not re.fullmatch(r"legacy(-icpc)?|2023-07(-draft)?|2025-09", version):
        raise unsupported(f"problem_format_version {version}", where)
    kinds = {*words_of(problem.get("type")), *words_of(problem.get("validation"))}
    for kind in sorted(kinds - {"pass-fail", "default", "custom", "interactive"}):
        raise unsupported(f"the type {kind}", where)
    if problem.get("languages", "all") != "all":
        raise unsupported("languages", where)
    if (folder / "include").exists():
        raise unsupported("code that is added to submissions", folder / "include")

    legacy, interactive = version.startswith("legacy"), "interactive" in kinds
    needs_own = "custom" in kinds or interactive
    validators = own_validators(folder) if needs_own or not legacy else []
    if (needs_own and not validators) or (interactive and len(validators) > 1):
        raise JudgeError(f"{shown(where)} asks for one output validator, which is not there")
    seconds = stated_seconds(folder, limits)
    bounds = Limits(
        number_of("time_limit", seconds or "2"),
        number_of("memory", limits.get("memory", "2048")),
        number_of("output", limits.get("output", "8")),
    )

    def rules_with(group_flags: list[str]) -> Rules:
        flags = words_of(problem.get("validator_flags")) + group_flags
        flagged = [replace(validator, flags=tuple(flags)) for validator in validators]
        if interactive:
            return Rules(bounds, interactor=flagged[0])
        if flagged:
            return Rules(bounds, checker=AllOf(tuple(flagged)))
        return Rules(bounds, default_validator(flags, where))

    package = Package(rules_with(flags := flags_in(problem, [])))
    found = cases_in(folder / "data", folder / "data", flags, package)
    package.cases = [(stored, rules_with(case_flags)) for stored, case_flags in found]
    if seconds is None:
        factors = only_known(
            limits.get("time_multipliers", {}), "ac_to_time_limit time_limit_to_tle", where
        )
        factor = (
            limits.get("time_multiplier", "5") if legacy else factors.get("ac_to_time_limit", "2")
        )
        step = limits.get("time_resolution", "1")
        package.time_rule = number_of("time_multiplier", factor), number_of("time_resolution", step)
    return package
