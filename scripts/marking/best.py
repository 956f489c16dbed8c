"""Finds the best of a student's programs for each problem."""

from __future__ import annotations

from collections.abc import Callable, Sequence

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


def best_programs(bench: Bench, attempts: Sequence[Line]) -> dict[str, Line]:
    """By problem, for those that have a program."""
    best: dict[str, Line] = {}

    def search(is_for: Callable[[Line, str], bool]) -> None:
        for problem in bench.suites:
            for attempt in sorted(attempts, key=lambda each: each.problem != problem):
                highest = bench.score(best[problem], problem) if problem in best else -1
                if highest == 100:
                    break
                if is_for(attempt, problem) and bench.score(attempt, problem) > highest:
                    best[problem] = attempt

    def is_named_or_passes(attempt: Line, problem: str) -> bool:
        own = attempt.problem or ""
        if own == problem:
            return True
        # On another problem's input, a program often runs until its time is up.
        is_own_proved = own in bench.suites and bench.score(attempt, own) > 50
        if is_own_proved and any(each.problem == problem for each in attempts):
            return False
        return bench.passes_first_case(attempt, problem)

    def is_spare(attempt: Line, problem: str) -> bool:
        """One that is named after another problem must earn something, or it is no attempt."""
        if attempt in earning or any(bench.passes_first_case(attempt, p) for p in bench.suites):
            return False
        return attempt.problem is None or bench.score(attempt, problem) > 0

    search(is_named_or_passes)
    earning = {attempt for problem, attempt in best.items() if bench.score(attempt, problem) > 0}
    search(is_spare)
    return best
