"""`judge.py test`: runs programs on folders of cases."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Sequence

from judging.build.programs import submitted_program
from judging.commands.shared import built_or_refused, request_of, sandbox_hiding
from judging.load.suites import Suite, load
from judging.paths import problem_names, scratch_folder, shown, source_of
from judging.report.lines import (
    painted,
    print_detail,
    print_notes,
    print_result,
    print_totals,
    widest,
)
from judging.run.launcher import launcher
from judging.run.process import Program
from judging.verdicts import JudgeError, Result
from judging.workers import in_order


def results(suites: list[Suite], programs: Sequence[Program | str], jobs: int) -> Iterator[Result]:
    """Of every case whose program was built, in order."""
    launcher()  # built here, or each worker would build it
    tasks = [
        (case, program)
        for suite, program in zip(suites, programs)
        if isinstance(program, Program)
        for case in suite.cases
    ]
    with scratch_folder() as scratch:
        yield from in_order(lambda task: task[0].judge(task[1], scratch), tasks, jobs)


def test_theirs(suites: list[Suite], program: Program, jobs: int) -> list[bool]:
    """A line for each case."""
    print_notes([program.note])
    coming, outcomes = results(suites, [program] * len(suites), jobs), []
    for suite in suites:
        if len(suites) > 1:
            print(f"{shown(suite.folder)}:")
        room = widest(case.name for case in suite.cases)
        for case, result in zip(suite.cases, coming):
            print_result(case.name, result, room)
            outcomes.append(result.passed)
    return outcomes


def test_ours(suites: list[Suite], options: Namespace) -> list[bool]:
    """A line for each program, and for each case that fails."""
    for suite in suites:
        if suite.name not in problem_names():
            advice = "or give --solution or --command"
            raise JudgeError(f"name the PROBLEM of {shown(suite.folder)}, {advice}")
    sources = [source_of(suite.name) for suite in suites]
    programs = list(in_order(built_or_refused, sources, options.jobs))
    coming, outcomes = results(suites, programs, options.jobs), []
    for suite, program in zip(suites, programs):
        if isinstance(program, str):
            print(f"{suite.name:18} {painted('CE', False)}")
            print_detail(program)
            outcomes.append(False)
            continue
        passes = []
        for case, result in zip(suite.cases, coming):
            passes.append(result.passed)
            if not result.passed:
                print_result(f"{suite.name}/{case.name}", result)
        mark = painted("ok  " if all(passes) else "FAIL", all(passes))
        print(f"{suite.name:18} {mark} {sum(passes)}/{len(passes)} cases")
        outcomes += passes
    return outcomes


def main(options: Namespace) -> int:
    own = options.solution is None and options.command is None
    if not own and not options.data and len(options.problems) != 1:
        raise JudgeError("name one PROBLEM for the solution, or give --data DIR")
    if options.sandbox and own:
        raise JudgeError("--sandbox takes --solution")
    sandbox = (
        sandbox_hiding(options.data, remedy="leave out --sandbox") if options.sandbox else None
    )
    with scratch_folder() as scratch:
        loaded = load(request_of(options, options.problems, own), scratch)
        suites = [suite for suite in loaded if suite.cases]
        program = submitted_program(options.solution, options.command, sandbox)
        outcomes = (
            test_theirs(suites, program, options.jobs) if program else test_ours(suites, options)
        )
    for suite in loaded:
        print_notes(suite.notes, suite.skipped)
    skipped = sum(len(suite.skipped) for suite in loaded)
    return print_totals(outcomes.count(True), outcomes.count(False), skipped)
