"""Turns PROBLEM, --data and the rules' flags into suites of cases."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from judging.judge.referees import Case
from judging.load.cases import CaseMaker, for_our_program, is_reserved, matches
from judging.load.files import pair, role_of, walk
from judging.load.made import generated_case, live_cases
from judging.load.rules import Rules, amended, read_rules
from judging.paths import TESTDATA, problem_names, shown, source_of
from judging.verdicts import JudgeError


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
        suites = outside_suites(request, request.data, scratch)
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
        if (request.problems or request.own) and not (suite.cases or request.data or request.patterns):
            raise JudgeError(f"no cases in {shown(suite.folder)}")
        if suite.cases and suite.rules.checker and request.flags.keys() & {"compare", "tolerance"}:
            suite.notes.append("the checker decides, so --compare and --tolerance have no effect")
    return suites


def stated_rules(request: Request, _scratch: Path) -> Rules:
    """The rules alone, for a command that brings its own cases."""
    homes = [TESTDATA / source_of(name).stem for name in request.problems]
    if request.data:
        files_of(request.data)
        homes.insert(0, request.data)
    return next((read_rules(home) for home in homes if (home / "problem.ini").exists()), Rules())


def files_of(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise JudgeError(f"no cases: {shown(folder)} is not a folder")
    return list(walk(folder))


def outside_suites(request: Request, data: Path, scratch: Path) -> list[Suite]:
    """A subfolder is a suite of its own if it has a problem.ini, or the name of a problem."""
    files, known = files_of(data), problem_names()
    loose = any(path.parent == data and role_of(path) for path in files)
    named = {data / name for name in known if (data / name).is_dir() and not loose}
    configured = {path.parent for path in files if path.name == "problem.ini"}
    homes = {data, *named, *configured}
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
