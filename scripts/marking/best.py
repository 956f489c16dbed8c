"""Finds the best of a student's programs for each problem."""

from __future__ import annotations

from collections.abc import Sequence

from marking.table import Line
from marking.trials import Bench

PROGRAMS_A_PROBLEM = 20


def candidates(bench: Bench) -> list[Line]:
    """The sources that may be judged, up to the limit. The likeliest come first, and win a tie."""
    sources, programs = bench.workspace.sources, bench.workspace.programs
    startable = [each for each in sources if each in programs or each.file.may_start]
    served = {None, *(each.problem for each in startable)}
    # A source without main is a part of a program, unless its problem has none.
    parts = [each for each in sources if each.chosen_for or each.problem not in served]

    def rank(line: Line) -> tuple[bool, ...]:
        return not line.chosen_for, line not in programs, line.problem not in bench.suites

    ranked = sorted(dict.fromkeys([*startable, *parts] if startable else sources), key=rank)
    return ranked[: PROGRAMS_A_PROBLEM * len(bench.suites)]


def counts_for(bench: Bench, attempt: Line, problem: str) -> bool:
    """For the problem that it names, and for those on which it scores best, above 0."""
    if attempt.problem == problem:
        return True
    named = attempt.problem or ""
    own = bench.score(attempt, named) if named in bench.suites else 0  # the likeliest to be best
    if not (bench.reaches(attempt, problem, own) and bench.beats(attempt, problem, 0)):
        return False
    score = bench.score(attempt, problem)
    return not any(bench.beats(attempt, other, score) for other in bench.suites)


def is_stray(bench: Bench, attempt: Line) -> bool:
    """Whether it names no problem, and scores nothing anywhere."""
    return attempt.problem is None and not any(bench.beats(attempt, p, 0) for p in bench.suites)


def best_program(bench: Bench, attempts: Sequence[Line], problem: str) -> Line | None:
    """Of those that count. If none does, a stray one gives its verdict."""
    best = None
    for attempt in sorted(attempts, key=lambda each: each.problem != problem):
        is_better = best is None or bench.beats(attempt, problem, bench.score(best, problem))
        if is_better and counts_for(bench, attempt, problem):
            best = attempt
    return best or next((each for each in attempts if is_stray(bench, each)), None)


def best_programs(bench: Bench, attempts: Sequence[Line]) -> dict[str, Line]:
    """By problem, for those that have a program."""
    return {name: best for name in bench.suites if (best := best_program(bench, attempts, name))}
