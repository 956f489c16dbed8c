"""The time limit of an ICPC package that states none."""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from judging.build.languages import MissingTool
from judging.build.programs import build, can_build
from judging.judge.referees import Case
from judging.load.files import listed
from judging.paths import shown
from judging.verdicts import CompileError, JudgeError

SECONDS_TO_MEASURE = 60


def derived_seconds(
    folder: Path, cases: list[Case], factor: float, step: float, scratch: Path
) -> float:
    """The slowest accepted solution's time, times the factor, rounded up to a whole step."""
    accepted, times = folder / "submissions" / "accepted", []
    patient = [
        replace(case, limits=replace(case.limits, seconds=SECONDS_TO_MEASURE)) for case in cases
    ]
    for source in filter(can_build, listed(accepted) if accepted.is_dir() else ()):
        with suppress(MissingTool, CompileError):
            program = build(source)
            results = [case.judge(program, scratch) for case in patient]
            if all(result.passed for result in results):
                times += [result.seconds for result in results]
    if not times:
        raise JudgeError(
            f"{shown(folder)} has no time limit and no accepted solution; pass --time-limit"
        )
    return max(1, math.ceil(max(times) * factor / step)) * step
