"""`judge.py test`: runs programs on folders of cases."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from judging.build.languages import OLDEST_RUST, RUST
from judging.build.tools import tools_of
from judging.cache import cached_case
from judging.commands.options import Options
from judging.commands.shared import (
    build_as_asked,
    notes_on_learners_files,
    print_advice,
    sandbox_hiding,
    submitted_program,
    suites_of,
)
from judging.encoding import start_of
from judging.files import scratch_folder
from judging.judge.cases import PreparedCase
from judging.judge.scores import score_of
from judging.judge.suites import Suite
from judging.outside import why_too_old
from judging.paths import shown, source_of
from judging.report import (
    ResultPrinter,
    excerpt,
    padded,
    painted,
    print_detail,
    print_notes,
    print_score,
    print_totals,
    widest,
)
from judging.run.program import Program
from judging.run.system import warm_up
from judging.verdicts import CompileError, JudgeError, Result
from judging.workers import in_order

SHORT_BYTES, SHORT_LINES = 500, 16


def input_lines(given: Path, lasting: Callable[[], Path] | None = None) -> list[str]:
    """The input if it is short, and else where it lies, which `lasting` may know better."""
    start = start_of(given)
    if len(start) <= SHORT_BYTES and start.count(b"\n") <= SHORT_LINES:
        return ["input:", *(f"  {line}" for line in excerpt(start, SHORT_LINES + 1))]
    return [f"input: {shown(lasting() if lasting else given)}"]


def lasting_input(case: PreparedCase, scratch: Path) -> Path:
    path = case.origin or case.given
    if path.is_relative_to(scratch):  # it came from a zip, and would be gone
        content = path.read_bytes()
        return cached_case(content, ".in", lambda: content)
    return path


def judge_task(scratch: Path, task: tuple[PreparedCase, Program]) -> Result:
    case, program = task
    result = case.judge(program, scratch)
    if result.passed:
        return result
    lines = [
        result.detail.rstrip("\n"),
        *input_lines(case.given, partial(lasting_input, case, scratch)),
    ]
    return replace(result, detail="\n".join(lines))


def judge_all(
    pairs: Sequence[tuple[Suite, Program]], jobs: int, scratch: Path
) -> Generator[Result, None, None]:
    """The result of each program on each case of its suite, in order."""
    warm_up()
    tasks = [(case, program) for suite, program in pairs for case in suite.cases]
    return in_order(partial(judge_task, scratch), tasks, jobs)


def test_solution(suites: list[Suite], program: Program, jobs: int, scratch: Path) -> list[str]:
    """Prints a line for each case, and returns the verdicts."""
    print_notes([program.note])
    verdicts, printer = [], ResultPrinter()
    with closing(judge_all([(suite, program) for suite in suites], jobs, scratch)) as coming:
        for suite in suites:
            if len(suites) > 1:
                print(f"{shown(suite.problem.folder)}:")
            results, room = [], widest(suite.case_names)
            for name, result in zip(suite.case_names, coming):
                printer.print(name, result, room)
                results.append(result)
            if suite.subtasks or any(result.partial for result in results):
                print_score(score_of(suite.subtasks, suite.case_names, results))
            verdicts += [result.verdict for result in results]
    return verdicts


def build_ours(options: Options, name: str) -> Program | Result:
    """A compile error comes back as a verdict, since `in_order` raises any exception."""
    try:
        return build_as_asked(options, source_of(name))
    except (CompileError, JudgeError) as error:
        if reason := why_too_old("Rust", tools_of(RUST)["RUSTC"], OLDEST_RUST):
            raise JudgeError(reason) from None
        if isinstance(error, JudgeError):
            raise
        return Result("CE", str(error))


def test_ours(suites: list[Suite], options: Options, scratch: Path) -> list[str]:
    """Prints a line for each program and for each case that fails, and returns the verdicts."""
    warm_up()
    names = [suite.problem.name for suite in suites]
    programs = list(in_order(partial(build_ours, options), names, options.jobs))
    built = [(suite, each) for suite, each in zip(suites, programs) if isinstance(each, Program)]
    verdicts, printer, room = [], ResultPrinter(), widest(names)
    with closing(judge_all(built, options.jobs, scratch)) as coming:
        for name, suite, program in zip(names, suites, programs):
            if isinstance(program, Result):
                print(f"{padded(name, room)}  {painted('CE', False)}")
                print_detail(program.detail)
                verdicts.append("CE")
                continue
            results = []
            for case, result in zip(suite.cases, coming):
                results.append(result)
                if not result.passed:
                    printer.print(f"{name}/{case.name}", result)
            passes = [result.passed for result in results]
            status = painted("ok  " if all(passes) else "FAIL", all(passes))
            slowest = max(result.seconds for result in results)
            cases = f"{sum(passes)}/{len(passes)} cases, at most {slowest:.3f} s"
            print(f"{padded(name, room)}  {status} {cases}")
            if suite.subtasks:
                print_score(score_of(suite.subtasks, suite.case_names, results))
            verdicts += [result.verdict for result in results]
    return verdicts


def main(options: Options) -> int:
    ours = options.judges_our_program
    if not ours and not options.data and len(options.problems) != 1:
        raise JudgeError("name one PROBLEM for the solution, or give --data DIR")
    with scratch_folder() as scratch:
        remedy = "leave out --sandbox"
        sandbox = sandbox_hiding(options.data, scratch, remedy=remedy) if options.sandbox else None
        loaded = suites_of(options, options.problems, scratch, ours)
        suites = [suite for suite in loaded if suite.cases]
        if program := submitted_program(options, sandbox):
            verdicts = test_solution(suites, program, options.jobs, scratch)
            uses_files = any(suite.problem.rules.file_io for suite in suites)
            if options.solution:
                print_advice(options.solution, program, set(verdicts), uses_files)
        else:
            verdicts = test_ours(suites, options, scratch)
            print_notes(notes_on_learners_files([each.problem.name for each in suites], "test"))
        for suite in loaded:
            print_notes(suite.notes, suite.skipped)
    passed, skipped = verdicts.count("AC"), sum(len(suite.skipped) for suite in loaded)
    return print_totals(passed, len(verdicts) - passed, skipped)
