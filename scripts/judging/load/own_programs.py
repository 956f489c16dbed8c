"""The one place that knows whether the judged program is ours, from src/bin, or anyone's."""

from __future__ import annotations

from dataclasses import replace

from judging.limits import Limits
from judging.load.ini import read_folder
from judging.load.problem import Comparison, Problem, Rules
from judging.paths import TESTDATA, program_names, shown
from judging.verdicts import JudgeError


def for_any_solution(problem: Problem) -> Problem:
    """The problem without the cases that have options or expect an error message."""
    left_out = {
        case.name for case in problem.cases if (case.message or case.args) and not case.is_reserved
    }
    reason = "its .err or .args file is for our program alone"
    return replace(
        problem,
        cases=[case for case in problem.cases if case.name not in left_out],
        skipped={**problem.skipped, **dict.fromkeys(sorted(left_out), reason)},
    )


def for_our_programs(problems: list[Problem]) -> list[Problem]:
    """The problems as our programs are held to them. One with no such program is set aside."""
    known = program_names()
    with_cases = [problem for problem in problems if problem.has_cases]
    if with_cases and not any(problem.name in known for problem in problems):
        advice = "give --solution or --command"
        if with_cases[0].outside:
            advice = f"name the PROBLEM of {shown(with_cases[0].folder)}, or {advice}"
        raise JudgeError(advice)
    return [
        for_our_program(each) if each.name in known else each.set_aside("no program has that name")
        for each in problems
    ]


def promises_exact_output(name: str) -> bool:
    """Whether its problem.ini says so. Ours do; one that a user has added need not."""
    return read_folder(TESTDATA / name, [], TESTDATA / name).rules.exact_output


def for_our_program(problem: Problem) -> Problem:
    def with_own_cases(rules: Rules) -> Rules:
        return replace(rules, own_only=(), pinned=rules.own_only, replay=True)

    def exact(rules: Rules) -> Rules:
        # The limits only guard against hangs: a busy machine must not fail the tests.
        limits = Limits(max(30, 10 * rules.limits.seconds), 4096, rules.limits.output_mb)
        # An outside folder may have been written for a judge that forgives white space.
        forgiving = problem.outside or rules.comparison.absolute is not None
        comparison = rules.comparison if forgiving else Comparison()
        return replace(rules, limits=limits, comparison=comparison, quiet=not problem.outside)

    problem = problem.with_rules(with_own_cases)
    if promises_exact_output(problem.name):
        return replace(problem.with_rules(exact), time_rule=None)
    return problem
