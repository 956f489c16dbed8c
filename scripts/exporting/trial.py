"""Reads a package back, where its referee is called and heard as that judge would do it."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from exporting.package import Package
from judging.build.programs import build
from judging.judge.cases import Interactive, PreparedCase
from judging.judge.soundness import verdict_on
from judging.judge.suites import make_suite
from judging.load.problems import Request, load
from judging.run.program import Program
from judging.verdicts import CompileError, JudgeError, Result

SECONDS_TO_TRY = 20
ADVICE = "write it with testlib, or as a Python helper, and with no data file beside it"
BABBLER = Program((sys.executable, "-c", "print('this is no answer')"))


def result_of(program: Program, case: PreparedCase, scratch: Path) -> Result:
    try:
        limits = replace(case.limits, seconds=SECONDS_TO_TRY)
        return replace(case, limits=limits).judge(program, scratch)
    except JudgeError as error:
        return Result("ERROR", str(error))


def faults(package: Package, there: PreparedCase, scratch: Path) -> Iterator[str]:
    here, model = package.cases[0], package.model and build(package.model)
    if model:
        right = result_of(model, there, scratch)
    elif here.answer and package.role == "checker":
        right = verdict_on(there, here.answer.read_bytes())
    else:
        yield "it cannot be tried without a solution; put one in solutions/accepted"
        return
    if not right.passed:
        yield f"a right answer gets {right.verdict}: {right.detail}\n{ADVICE}"
    if model and isinstance(here.mode, Interactive) and here.checkers:
        here.mode.play(model, here, scratch / "tout", None)
        if (scratch / "tout").stat().st_size:
            yield "it leaves the verdict to TOUT, which is never read there; let it judge by itself"
    if result_of(BABBLER, there, scratch).passed and not result_of(BABBLER, here, scratch).passed:
        yield f"it accepts a wrong answer there\n{ADVICE}"


def try_referee(package: Package, packed: Path, scratch: Path) -> None:
    """Tries a right answer and a wrong one on the first case."""
    try:
        (problem,) = (each for each in load(Request(data=packed), scratch) if each.cases)
        there = make_suite(problem, scratch, [problem.cases[0].name]).cases[0]
        fault = next(faults(package, there, scratch), "")
    except (JudgeError, CompileError) as error:
        fault = f"{error}\n{ADVICE}"
    if fault:
        raise JudgeError(f"the {package.role} would not work on that judge: {fault}")
