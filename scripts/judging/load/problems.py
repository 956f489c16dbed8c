"""Turns PROBLEM, --data and the rules' flags into problems. Every command loads through here.

Three rules say which problems a folder holds:

1. A folder that states rules, as a package or in a problem.ini, is a problem. It has all cases
   below it but those in a deeper such folder.
2. If --data is no package and has no NAME.in of its own, each subfolder that is named after a
   problem is that problem.
3. A folder that states no rules follows the problem.ini of --data, or else that of its PROBLEM.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from judging.load.archive import opened, sole_folder
from judging.load.ini import INI, overriding, read_folder
from judging.load.own_programs import for_any_solution, for_our_programs
from judging.load.packages.formats import Format, format_of, read_package
from judging.load.pairing import (
    case_file,
    is_put_away,
    is_surely_input,
    listed,
    natural_order,
    walk,
)
from judging.load.problem import Problem, Rules
from judging.paths import IN_HANDOUT, TESTDATA, problem_names, program_names, require_problem, shown
from judging.verdicts import JudgeError

# Files of rules, whether we read their format or not, and the usual names of referees.
RULES_OR_REFEREE = re.compile(
    r"""(?ix) problem\.(conf|xml|ya?ml) | (data|task|config|init)\.ya?ml | config\.ini | info\.toml
    | domjudge-problem\.ini | \.timelimit | spj(\.exe)?
    | (checker|check|chk|spj|interactor)\.(c|cc|cpp|py|rs|java|js|pas|exe)"""
)


@dataclass(frozen=True)
class Request:
    """What the command line asks for."""

    problems: Sequence[str] = ()
    data: Path | None = None
    flags: Mapping[str, str] = field(default_factory=dict)  # under the keys of problem.ini
    ours: bool = False  # whether the programs of src/bin are judged


def load(request: Request, scratch: Path) -> list[Problem]:
    """The requested problems. They may lie in `scratch`, so it must outlive them."""
    if request.data:
        found = outside_problems(request.problems, data_folder(request.data, scratch))
        problems = [replace(problem, outside=True) for problem in found]
    else:
        names = request.problems or program_names() or problem_names()
        problems = [our_problem(name) for name in names]
        if IN_HANDOUT:  # where a student may add cases, saved in any way
            problems = [replace(problem, outside=True) for problem in problems]
    problems = for_our_programs(problems) if request.ours else list(map(for_any_solution, problems))
    overridden = overriding(request.flags)
    problems = [problem.with_rules(overridden) for problem in problems]
    if "time_limit" in request.flags:
        problems = [replace(problem, time_rule=None) for problem in problems]
    return [replace(p, notes=[*p.notes, *warnings(p, request.flags)]) for p in problems]


def warnings(problem: Problem, flags: Mapping[str, str]) -> Iterator[str]:
    """Notes on rules that have no effect, or hardly the one that was meant."""
    every = problem.every_rules()
    referees = {
        referee for rules in every for referee in (*rules.checkers, rules.interactor) if referee
    }
    sources = {referee.source for referee in referees}
    sources.update(path for rules in every for path in (rules.oracle, rules.model_solution) if path)
    used = {source.resolve() for source in sources}
    for path in problem.unread:
        if path.resolve() in used:
            continue
        place = path.relative_to(problem.folder).as_posix()
        if re.search(r"(?i)\.(conf|xml|ya?ml|ini|toml|timelimit)$", path.name):
            yield f"{place} is not followed: give its rules as flags, or in {INI}"
        else:
            yield f"{place} is not followed: to use it, pass --checker or --interactor"
    if problem.has_cases and problem.rules.checkers and flags.keys() & {"compare", "tolerance"}:
        yield "the checker decides, so --compare and --tolerance have no effect"
    comparisons = {rules.comparison for rules in every if not rules.checkers}
    widest = max((max(each.absolute or 0, each.relative or 0) for each in comparisons), default=0)
    if widest >= 1:
        yield f"a tolerance of {widest:g} passes very wrong numbers; a small one is written 1e-6"


def data_folder(path: Path, scratch: Path) -> Path:
    """The folder that --data names. A zip often wraps everything in one more."""
    folder = opened(path, scratch)
    return folder if folder == path else sole_folder(folder) or folder


def our_problem(name: str) -> Problem:
    """A problem of testdata. It is one, even if its subfolders have rules of their own."""
    top, *inner = problems_in(TESTDATA / require_problem(name), name, TESTDATA / name)
    for part in inner:
        top = joined(top, part)
    return top


def joined(whole: Problem, part: Problem) -> Problem:
    """A problem with the cases of one of its subfolders added."""
    prefix = part.folder.relative_to(whole.folder).as_posix() + "/"
    if part.subtasks or part.time_rule or part.benchmarks or part.margin != 1:
        what = "subtasks, benchmarks and the margin"
        raise JudgeError(f"{shown(part.folder)}: {what} belong in the top {INI}")

    def reserving(rules: Rules) -> Rules:
        own = (prefix + glob for glob in rules.own_only)
        return replace(rules, own_only=(*whole.rules.own_only, *own))

    part = part.with_rules(reserving)
    return replace(
        whole,
        cases=[*whole.cases, *(replace(case, name=prefix + case.name) for case in part.cases)],
        recipes=[*whole.recipes, *(replace(r, name=prefix + r.name) for r in part.recipes)],
        live={**whole.live, prefix: part.rules} if part.live else whole.live,
        unread=[*whole.unread, *part.unread],
        skipped={**whole.skipped, **{prefix + name: why for name, why in part.skipped.items()}},
        notes=[*whole.notes, *part.notes],
    )


def folders_named_by_problem(names: Sequence[str], top: Path) -> list[Path]:
    """Rule 2."""
    entries = listed(top)
    if format_of(top) or any(is_surely_input(path, top) for path in entries):
        return []
    known = {*names, *problem_names()}
    return [path for path in entries if path.is_dir() and path.name in known]


def default_home(name: str, top: Path) -> Path:
    """Rule 3: the folder whose problem.ini serves those that have none."""
    if name in problem_names() and not (top / INI).exists():
        return TESTDATA / name
    return top


def outside_problems(names: Sequence[str], top: Path) -> list[Problem]:
    """The problems in the folder of --data: those that are named, or else all."""
    own_name = top.resolve().name
    subfolders = folders_named_by_problem(names, top)

    def problems_at(folder: Path, name: str) -> list[Problem]:
        return problems_in(folder, name, default_home(name, top))

    if not subfolders:  # the folder itself holds the cases
        known = [name if name == own_name else require_problem(name) for name in names]
        return [each for name in known or [own_name] for each in problems_at(top, name)]
    if not names:  # each subfolder is its problem, as is any with rules; the rest is one more
        inner = [each for folder in subfolders for each in problems_at(folder, folder.name)]
        rest, *with_rules = problems_in(top, own_name, top, without=subfolders)
        return [rest, *(replace(each, name=each.folder.name) for each in with_rules), *inner]
    named = [each for name in names for each in problems_at(top / name, name)]
    others = [path for path in listed(top) if path not in subfolders and holds_case_files(path)]
    skipped = {path.name: "not in a folder named after the problem" for path in others}
    return [*named, Problem(own_name, top, skipped=skipped)]


def names_in_data(data: Path, scratch: Path) -> list[str]:
    """The subfolders of --data that hold cases, and so could be named as a PROBLEM."""
    top = data_folder(data, scratch)
    if format_of(top) or any(is_surely_input(path, top) for path in listed(top)):
        return []
    return [path.name for path in listed(top) if path.is_dir() and holds_case_files(path)]


def holds_case_files(path: Path) -> bool:
    return any(map(case_file, walk(path) if path.is_dir() else [path]))


def lies_in(path: Path, folders: Sequence[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


def folders_with_rules(folder: Path, files: Sequence[Path]) -> list[Path]:
    """Rule 1: the outermost folders below this one that state rules, and hold some of the files."""
    inner = {
        parent for path in files for parent in path.relative_to(folder).parents if parent.parts
    }
    found: list[Path] = []
    for path in sorted(folder / each for each in inner if not is_put_away(each.parts)):
        if not lies_in(path, found) and ((path / INI).exists() or format_of(path)):
            found.append(path)
    return sorted(found, key=lambda path: natural_order(str(path)))


def package_in(folder: Path, name: str, kind: Format) -> Problem:
    package, followed = read_package(folder, kind), kind.recognise(folder)
    places = sorted({folder, followed[0].parent})
    others = [path for place in places for path in listed(place) if path not in followed]
    return replace(package, name=name, unread=[*package.unread, *unread_among(others)])


def problems_in(folder: Path, name: str, home: Path, without: Sequence[Path] = ()) -> list[Problem]:
    """The folder's own problem, then one for each package or problem.ini below it.

    `home` has the rules for a folder that states none.
    """
    if not folder.is_dir():
        raise JudgeError(f"no cases: {shown(folder)} is not a folder")
    if kind := format_of(folder):
        return [package_in(folder, name, kind)]
    files = [path for path in walk(folder) if not lies_in(path, without)]
    inner_folders = folders_with_rules(folder, files)
    files = [path for path in files if not lies_in(path, inner_folders)]
    own = read_folder(folder, files, folder if (folder / INI).exists() else home)
    places = {folder, *(case.given.parent for case in own.cases)}
    unread = unread_among([path for path in files if path.parent in places])
    problems = [replace(own, name=name, unread=unread)]
    for inner in inner_folders:
        problems += problems_in(inner, name, home)
    return problems


def unread_among(paths: Sequence[Path]) -> list[Path]:
    return [path for path in paths if RULES_OR_REFEREE.fullmatch(path.name) and path.is_file()]
