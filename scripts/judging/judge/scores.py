"""From verdicts to a score."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from judging.load.problem import Subtask, matches
from judging.verdicts import JudgeError, Result

COMBINED: dict[str, Callable[[list[float]], float]] = {"min": min, "max": max, "sum": sum}


@dataclass(frozen=True)
class Earned:
    subtask: Subtask
    points: float
    lacking: tuple[str, ...]  # the subtasks that it needs, and that were not passed


@dataclass(frozen=True)
class Score:
    percent: float
    subtasks: Sequence[Earned] = ()


def with_their_cases(
    subtasks: Sequence[Subtask], names: Sequence[str], where: str
) -> list[Subtask]:
    """The subtasks with cases in place of their globs. A slip is refused: it would change marks."""
    known, ready = {subtask.name for subtask in subtasks}, []
    for subtask in subtasks:
        absent = [glob for glob in subtask.globs if not any(matches(n, [glob]) for n in names)]
        absent += sorted(dict(subtask.cases).keys() - set(names))
        if absent:
            raise JudgeError(f"{where}: subtask {subtask.name} finds no case {absent[0]}")
        if unknown := [name for name in subtask.needs if name not in known]:
            lack = f"needs {unknown[0]}, which does not exist"
            raise JudgeError(f"{where}: subtask {subtask.name} {lack}")
        found = tuple((name, subtask.points) for name in names if matches(name, subtask.globs))
        ready.append(replace(subtask, cases=subtask.cases or found, globs=()))
    if not any(subtask.points for subtask in subtasks):
        raise JudgeError(f"{where}: no subtask has any points")
    return ready


def points_for(result: Result, full: float) -> float:
    """What a case earns. Partial credit is rounded down, as Hydro does it."""
    return full if result.passed else math.floor(full * result.partial)


def score_of(subtasks: Sequence[Subtask], names: Sequence[str], results: Sequence[Result]) -> Score:
    """The share of all points. Without subtasks, every case counts the same."""
    if not subtasks:
        return Score(round(100 * sum(result.credit for result in results) / len(results), 2))
    by_name: Mapping[str, Result] = dict(zip(names, results))

    def solved(subtask: Subtask) -> bool:
        enough = any if subtask.kind == "max" else all
        return enough(by_name[name].passed for name, _ in subtask.cases)

    failed = {subtask.name for subtask in subtasks if not solved(subtask)}
    for _ in subtasks:  # a failure travels down a chain of any length
        failed |= {subtask.name for subtask in subtasks if failed.intersection(subtask.needs)}
    earned = []
    for subtask in subtasks:
        each = [points_for(by_name[name], full) for name, full in subtask.cases]
        lacking = tuple(name for name in subtask.needs if name in failed)
        points = 0 if lacking else min(subtask.points, COMBINED[subtask.kind](each))
        earned.append(Earned(subtask, points, lacking))
    share = sum(part.points for part in earned) / sum(subtask.points for subtask in subtasks)
    return Score(round(100 * share, 2), earned)
