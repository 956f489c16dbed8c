"""Turns PROBLEM, --data and the rules' flags into suites of cases."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from judging.judge.referees import Case
from judging.load.archive import opened, sole_folder
from judging.load.cases import CaseMaker, for_our_program, is_reserved, matches
from judging.load.files import Stored, pair, role_of, walk
from judging.load.layouts import read_package
from judging.load.made import generated_case, live_cases
from judging.load.rules import Rules, amended, read_rules
from judging.load.timing import derived_seconds
from judging.paths import TESTDATA, problem_names, shown, source_of
from judging.verdicts import JudgeError

# Each lists the files that together mark a package.
PACKAGE_MARKS = (
    "problem.yaml data",
    "problem.yaml testdata",
    "testdata/config.yaml",
    "config.yaml",
    "config.yml",
    "info.toml in out",
    "checker.cpp in out",
)


@dataclass(frozen=True)
class Request:
    """What the command line asks for."""

    problems: Sequence[str] = ()
    data: Path | None = None
    flags: Mapping[str, str] = field(default_factory=dict)  # under the keys of problem.ini
    patterns: Sequence[str] = ()  # --case
    own: bool = False  # whether src/bin is judged

    def rules(self, stated: Rules) -> Rules:
        if self.own:
            ours = for_our_program(stated)
            # An outside folder may have been written for a judge that forgives white space.
            stated = replace(ours, comparison=stated.comparison) if self.data else ours
        return amended(stated, self.flags)

    def wants(self, name: str) -> bool:
        return not self.patterns or matches(name, self.patterns)


@dataclass
class Suite:
    name: str  # the problem's, or else the folder's
    folder: Path
    rules: Rules = field(default_factory=Rules)
    cases: list[Case] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # names, with the reason
    notes: list[str] = field(default_factory=list)


def load(request: Request, scratch: Path) -> list[Suite]:
    """The cases may lie in `scratch`, so it must outlive them."""
    for name in request.problems:
        source_of(name)
    if request.data:
        suites = outside_suites(request, data_folder(request.data, scratch), scratch)
    else:
        names = request.problems or problem_names()
        folders = [TESTDATA / name for name in names]
        suites = [folder_suite(f.name, f, files_of(f), f, request, None) for f in folders]
    if not any(suite.cases for suite in suites):
        if request.patterns:
            raise JudgeError(f"no case matches {' or '.join(request.patterns)}")
        skipped = [f"skipped {n}: {why}" for s in suites for n, why in s.skipped.items()]
        raise JudgeError("\n".join([f"no cases in {shown(request.data or TESTDATA)}", *skipped]))
    for suite in suites:
        if (request.problems or request.own) and not (
            suite.cases or request.data or request.patterns
        ):
            raise JudgeError(f"no cases in {shown(suite.folder)}")
        if suite.cases and suite.rules.checker and request.flags.keys() & {"compare", "tolerance"}:
            suite.notes.append("the checker decides, so --compare and --tolerance have no effect")
    return suites


def is_package(folder: Path) -> bool:
    """Whether it was made for another judge. A problem.ini of ours outranks that."""
    marked = (all((folder / name).exists() for name in marks.split()) for marks in PACKAGE_MARKS)
    return any(marked) and not (folder / "problem.ini").exists()


def data_folder(path: Path, scratch: Path) -> Path:
    """A zip often wraps everything in one folder."""
    folder = opened(path, scratch)
    return folder if folder == path else sole_folder(folder) or folder


def package_suite(request: Request, name: str, folder: Path, scratch: Path) -> Suite:
    package = read_package(folder)
    suite = Suite(name or folder.resolve().name, folder, request.rules(package.rules))
    suite.skipped = package.skipped

    def case_of(stored: Stored, rules: Rules, asked: Request) -> Case:
        return CaseMaker(asked.rules(rules), asked.own, scratch).make(stored)

    if package.time_rule and not request.own and "time_limit" not in request.flags:
        everything = [case_of(*entry, Request()) for entry in package.cases]
        seconds = derived_seconds(folder, everything, *package.time_rule, scratch)
        request = replace(request, flags={**request.flags, "time_limit": str(seconds)})
        suite.notes.append(
            f"the time limit, {seconds:g} s, comes from the slowest accepted solution"
        )
    suite.cases = [
        case_of(*entry, request) for entry in package.cases if request.wants(entry[0].name)
    ]
    return suite


def stated_rules(request: Request, scratch: Path) -> Rules:
    """The rules alone, for a command that brings its own cases."""
    homes = [TESTDATA / source_of(name).stem for name in request.problems]
    if request.data:
        homes.insert(0, data_folder(request.data, scratch))
        if is_package(homes[0]):
            return read_package(homes[0]).rules
    return next((read_rules(home) for home in homes if (home / "problem.ini").exists()), Rules())


def files_of(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise JudgeError(f"no cases: {shown(folder)} is not a folder")
    return list(walk(folder))


def outside_suites(request: Request, data: Path, scratch: Path) -> list[Suite]:
    """A subfolder is a suite of its own if it has a problem.ini, or the name of a problem."""
    if is_package(data):
        return [package_suite(request, name, data, scratch) for name in request.problems or [""]]
    files, known = files_of(data), problem_names()
    loose = any(path.parent == data and role_of(path) for path in files)
    named = {data / name for name in known if (data / name).is_dir() and not loose}
    configured = {path.parent for path in files if path.name == "problem.ini"}
    packages = set(filter(is_package, {path.parent for path in files}))
    packages -= {inner for inner in packages if not packages.isdisjoint(inner.parents)}
    homes = {data, *named, *configured, *packages}
    by_home: dict[Path, list[Path]] = {}
    for parent, siblings in groupby(files, key=lambda path: path.parent):
        nearest = next(up for up in (parent, *parent.parents) if up in homes)
        by_home.setdefault(nearest, []).extend(siblings)

    suites = []
    for folder, owned in by_home.items():
        lineage = [folder, *(up for up in folder.parents if up in homes)]
        title = next((up for up in lineage if up in named), data.resolve()).name
        names = request.problems or [title]
        if named and request.problems:
            names = [title] if title in request.problems else []
        if named and (not names or (request.own and title not in known)):
            reason = (
                "not in a folder named after the problem"
                if not names
                else "no program has that name"
            )
            if title not in known:
                tops = (path.relative_to(data).parts[0] for path in owned if role_of(path))
                suites.append(Suite(title, folder, skipped=dict.fromkeys(tops, reason)))
            continue
        for name in names:
            if folder in packages:
                suites.append(package_suite(request, name, folder, scratch))
                continue
            home = next((up for up in lineage if up in configured), TESTDATA / name)
            suites.append(folder_suite(name, folder, owned, home, request, scratch))
    for name in request.problems if named else ():
        files_of(data / name)
    return suites


def folder_suite(
    name: str, folder: Path, files: list[Path], home: Path, request: Request, tidy_into: Path | None
) -> Suite:
    """`home` is the folder whose problem.ini applies."""
    rules = request.rules(read_rules(home))
    # Another folder's problem.ini says nothing about the names in this one.
    rules = rules if folder.is_relative_to(home) else replace(rules, own_only=())
    stored, strays = pair(folder, files)
    suite = Suite(name, folder, rules, skipped=dict.fromkeys(strays, "no part of a case"))
    reserved = []

    def admitted(case: str) -> bool:
        if not request.wants(case):
            return False
        if not request.own and is_reserved(case, rules):
            reserved.append(case)
            return False
        return True

    maker = CaseMaker(rules, request.own, tidy_into)
    for case in (case for case in stored if admitted(case.name)):
        if (case.message or case.args) and not request.own:
            suite.skipped[case.name] = "its .err or .args file is for our program alone"
        else:
            suite.cases.append(maker.make(case))
    if home == folder:
        maker = replace(maker, tidy_into=None)
        for case_name in filter(admitted, rules.generated):
            made = generated_case(case_name, rules.generated[case_name], rules.oracle)
            suite.cases.append(maker.make(made))
        suite.cases += [maker.live(case) for case in live_cases(rules) if admitted(case.name)]
    if reserved:
        places = dict.fromkeys("".join(case.partition("/")[:2]) for case in reserved)
        suite.notes.append(f"skipped {len(reserved)} for our program alone: {', '.join(places)}")
    return suite
