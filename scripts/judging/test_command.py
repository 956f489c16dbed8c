"""`judge.py test`: runs programs on folders of cases."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from judging.build import build, user_program
from judging.cases import Case, inputs_in, listed, made_cases, stored_cases
from judging.grade import Contestant, grade, limits_for
from judging.paths import TESTDATA, problem_names, shown, source_of
from judging.problem import Problem, read_problem
from judging.verdicts import (
    CompileError,
    JudgeError,
    painted,
    print_detail,
    print_result,
    print_totals,
)


@dataclass(frozen=True)
class Suite:
    name: str
    problem: Problem
    cases: list[Case]


def choose_folders(names: list[str], data: Path | None, own: bool) -> list[tuple[str, Path]]:
    """Each folder to run, with the name of its problem."""
    for name in names:
        source_of(name)
    if data is None:
        if not own and len(names) != 1:
            raise JudgeError("name one PROBLEM for the solution, or give --data DIR")
        return [(name, TESTDATA / name) for name in names or problem_names()]
    if not data.is_dir():
        raise JudgeError(f"{data} is not a folder")

    inner = [folder for folder in listed(data) if folder.is_dir() and inputs_in(folder)]
    if inputs_in(data) or not inner:
        return [(name, data) for name in names or [data.resolve().name]]
    by_problem = [folder for folder in inner if folder.name in problem_names()]
    if names and by_problem:
        return [(name, data / name) for name in names]
    if names or not own:
        return [(name, folder) for folder in inner for name in names or [folder.name]]
    for folder in inner:
        if folder not in by_problem:
            print(f"{folder.name}: skipped, since no program has that name")
    return [(folder.name, folder) for folder in by_problem]


def load_suite(name: str, folder: Path, data: Path | None, own: bool) -> Suite:
    homes = [folder, data or folder, TESTDATA / name]
    home = next((home for home in homes if (home / "problem.ini").exists()), folder)
    problem = read_problem(home)
    cases = stored_cases(folder, problem, foreign=data is not None)
    if home == folder:
        cases += made_cases(problem)
    cases = [case for case in cases if own or case.suits_any_solution(problem)]
    if not cases:
        raise JudgeError(f"no cases in {shown(folder)}")
    if own and name not in problem_names():
        raise JudgeError(f"name the PROBLEM of {folder}, or give --solution or --command")
    return Suite(name, problem, cases)


def run_suite(suite: Suite, who: Contestant, scratch: Path) -> list[bool]:
    width = max(len(case.name) for case in suite.cases)
    outcomes = []
    for case in suite.cases:
        result = grade(who, case, suite.problem, scratch)
        outcomes.append(result.passed)
        if not who.own:
            print_result(case.name, result, width)
        elif not result.passed:
            print_result(f"{suite.name}/{case.name}", result)
    if who.own:
        mark = painted("ok  " if all(outcomes) else "FAIL", all(outcomes))
        print(f"{suite.name:18} {mark} {sum(outcomes)}/{len(outcomes)} cases")
    return outcomes


def main(options: Namespace) -> int:
    own = options.solution is None and options.command is None
    folders = choose_folders(options.problems, options.data, own)
    if not folders:
        raise JudgeError("no cases to run")
    outcomes: list[bool] = []
    with ThreadPoolExecutor(4) as pool, tempfile.TemporaryDirectory() as scratch:
        ours = {name for name, _ in folders if own and name in problem_names()}
        builds = {name: pool.submit(build, source_of(name)) for name in ours}
        try:
            suites = [load_suite(name, folder, options.data, own) for name, folder in folders]
            wait(builds.values())  # no compiler competes with a case for the clock
        finally:
            pool.shutdown(cancel_futures=True)
        theirs = user_program(options.solution, options.command)
        for suite, (_, folder) in zip(suites, folders):
            try:
                argv = theirs or [str(builds[suite.name].result())]
            except CompileError as error:
                print(f"{suite.name:18} {painted('CE', False)}")
                print_detail(str(error))
                outcomes.append(False)
                continue
            if len(suites) > 1 and not own:
                print(f"{shown(folder)}:")
            limits = limits_for(suite.problem, own, options.time_limit, options.memory_limit)
            outcomes += run_suite(suite, Contestant(argv, limits, own), Path(scratch))
    return print_totals(outcomes.count(True), outcomes.count(False))
