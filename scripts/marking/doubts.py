"""Why a mark may be too low."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from judging.verdicts import first_few
from marking.best import counts_for, is_stray
from marking.fates import STARTER
from marking.marks import Mark
from marking.table import Line
from marking.trials import Bench


def harmful_habits(mark: Mark) -> list[str]:
    message = mark.first_failure.detail
    return [habit.name for habit in mark.habits if habit.may_cause(mark.verdict, message)]


def doubts_of_habits(bench: Bench, attempts: Sequence[Line], problem: str) -> list[str]:
    """A habit may be all that keeps another of the student's programs from being the best."""
    own = (each for each in attempts if counts_for(bench, each, problem) or is_stray(bench, each))
    habits = (habit for each in own for habit in harmful_habits(bench.mark(each, problem)))
    names = ", ".join(dict.fromkeys(habits))
    return [f"perhaps because of {names}"] if names else []


def doubts_of_crowded_entries(bench: Bench) -> Iterator[str]:
    """An entry at the top of an export that holds several programs may be several students."""
    entries: dict[str, list[Line]] = defaultdict(list)
    for line in bench.workspace.sources:
        is_unsure = line.may_be_in_a_class and not line.correction
        if is_unsure and line in bench.workspace.programs and line.problem in (None, *bench.suites):
            entries[line.hand_in].append(line)

    def count(programs: Sequence[Line], problem: str) -> int:
        own = (each for each in programs if each.problem in (None, problem))
        return sum(counts_for(bench, each, problem) for each in own)

    for entry, programs in entries.items():
        is_surplus = len(programs) > len(bench.suites)
        if is_surplus or (programs[1:] and any(count(programs, p) > 1 for p in bench.suites)):
            yield (
                f"{entry} holds several programs for one problem;"
                " if it is a class, give a roster or a layout"
            )


def fault_of(line: Line) -> str:
    return f"{line.short_name}: {line.file.fault}"


def doubts_of_unjudged(unjudged: Sequence[Line]) -> list[str]:
    faults = [fault_of(line) for line in unjudged if line.file.fault]
    names = [line.short_name for line in unjudged if not line.file.fault]
    return [*faults, f"not judged: {first_few(names)}"] if names else faults


def why_no_program(lines: Sequence[Line]) -> str:
    if any(line.passed_over == STARTER for line in lines):
        return "nothing is written in the starters"
    others = [line.file.name for line in lines if line.file.name]
    return f"no source file, only: {first_few(others)}" if others else "an empty folder"
