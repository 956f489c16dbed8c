"""Gives one program its verdict on one case."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from judging.cases import Case
from judging.compare import compare
from judging.dialogue import converse
from judging.encoding import ends_unfinished, normalise, read_text
from judging.problem import Problem
from judging.process import Limits, Run, run
from judging.verdicts import Result, clipped


@dataclass(frozen=True)
class Contestant:
    argv: Sequence[str]
    limits: Limits
    own: bool  # one of src/bin, so held to its exact bytes and messages


def limits_for(problem: Problem, own: bool, seconds: float | None, memory: float | None) -> Limits:
    """Our programs get only a guard against hangs: a busy machine must not fail the tests."""
    limits = problem.limits
    if own:
        limits = replace(limits, seconds=max(30, 10 * limits.seconds), memory_mb=4096)
    return Limits(seconds or limits.seconds, memory or limits.memory_mb, limits.output_mb)


def broken_run(finished: Run, limits: Limits, exit_code: int = 0) -> Result | None:
    """The verdicts that outrank whatever the output says."""
    if finished.exceeded:
        limit = {
            "TLE": f"{limits.seconds:g} s",
            "MLE": f"{limits.memory_mb:g} MB of memory",
            "OLE": f"{limits.output_mb:g} MB of output",
        }[finished.exceeded]
        return Result(finished.exceeded, f"over the limit of {limit}")
    if finished.exit_code != exit_code:
        wanted = f"expected exit code {exit_code}, found " if exit_code else ""
        return Result("RE" if finished.exit_code else "WA", wanted + finished.ending())
    return None


def ruling(objection: str | None) -> Result:
    return Result("WA", clipped(objection, 400)) if objection else Result("AC")


def judge_output(case: Case, problem: Problem, output: Path, exact: bool) -> Result:
    by_bytes = case.message or case.args or (exact and case.answer)
    if problem.checker and not by_bytes:
        answer = read_text(case.answer) if case.answer else None
        texts = read_text(case.given), read_text(output), answer
        return ruling(problem.checker.objection("check", *texts))
    if case.answer is None:
        empty = output.stat().st_size == 0
        return Result("AC") if empty else Result("WA", "expected no output before the error")
    return compare(case.answer, output)


def judge_message(finished: Run, message: bytes) -> Result:
    if finished.stderr == message:
        return Result("AC")
    expected, found = (
        clipped(text.decode(errors="replace")) for text in (message, finished.stderr)
    )
    return Result("WA", f'stderr differs\nexpected "{expected}"\nfound    "{found}"')


def tidied(case: Case, scratch: Path) -> Case:
    """A case from elsewhere in UTF-8 and LF. Bad input stays as bad as it was."""
    return replace(
        case,
        given=case.given if case.message else normalise(case.given, scratch / "given"),
        answer=case.answer and normalise(case.answer, scratch / "answer"),
        message=case.message and normalise(case.message, scratch / "message"),
    )


def grade_file(who: Contestant, case: Case, problem: Problem, scratch: Path) -> tuple[Run, Result]:
    output = scratch / "output"
    finished = run([*who.argv, *case.args], who.limits, case.given, output, cwd=case.folder)
    message = case.message.read_bytes() if case.message else b""
    exit_code = 2 if case.message and not message.startswith(b"warning") else 0
    if broken := broken_run(finished, who.limits, exit_code):
        return finished, broken

    # An expected file without its final newline says nothing about that newline.
    if case.foreign and case.answer and ends_unfinished(case.answer):
        for unfinished in filter(ends_unfinished, (case.answer, output)):
            with unfinished.open("ab") as file:
                file.write(b"\n")
    exact = who.own and not case.foreign
    result = judge_output(case, problem, output, exact)
    if result.passed and (exact or case.message):
        result = judge_message(finished, message)
    return finished, result


def grade(who: Contestant, case: Case, problem: Problem, scratch: Path) -> Result:
    if case.foreign:
        case = tidied(case, scratch)
    # A transcript records our program's choices; any other solution has to play.
    replayable = problem.checker or (who.own and (case.answer or case.message))
    if problem.interactor and (case.live or not replayable):
        finished, reason, log = converse(
            who.argv, who.limits, problem.interactor, read_text(case.given)
        )
        result = broken_run(finished, who.limits) or ruling(reason)
        if not result.passed:
            result = replace(result, detail=f"{result.detail}\n{log}")
    else:
        finished, result = grade_file(who, case, problem, scratch)
    return replace(result, seconds=finished.seconds, megabytes=finished.megabytes)
