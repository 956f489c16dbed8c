"""The check that a problem must pass before anyone is marked on it, or handed it."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from judging.build.hints import habits_in
from judging.encoding import source_text
from judging.files import scratch_folder
from judging.judge.answers import model_program, output_of
from judging.judge.cases import Batch, PreparedCase
from judging.judge.comparisons import Comparator
from judging.judge.suites import Suite
from judging.paths import shown
from judging.scanning import without_comments
from judging.verdicts import JudgeError, Result

RUBBISH = "不会 this is no answer\n".encode()


def has_checker(case: PreparedCase) -> bool:
    is_own = any(not isinstance(checker, Comparator) for checker in case.checkers)
    return is_own and isinstance(case.mode, Batch)


def verdict_on(case: PreparedCase, output: bytes) -> Result:
    with scratch_folder() as scratch:
        (scratch / "output").write_bytes(output)
        return case.check(scratch / "output")


def accepts_rubbish(case: PreparedCase) -> bool:
    try:
        return verdict_on(case, RUBBISH).passed
    except JudgeError:  # a checker that crashes gives a row ERROR, and so no wrong mark
        return False


def check_checker(suite: Suite) -> None:
    cases = list(filter(has_checker, suite.cases))
    if cases and all(map(accepts_rubbish, cases)):
        raise JudgeError(
            f"the checker of {suite.problem.name} accepts a rubbish output on every case; it gets"
            " the input, the solution's output and the answer, in that order"
        )


def check_habits(oracle: Path, suite: Suite) -> None:
    """A stored answer that the oracle passes clears it of all but %I64d, which cuts numbers."""
    is_confirmed = any(case.answer and case.name not in suite.answered for case in suite.cases)
    warnings = model_program(oracle).warnings
    has_i64 = sys.platform != "win32" and re.search(
        r"%\d*I64", without_comments(source_text(oracle))
    )
    for habit in habits_in(oracle, warnings, bool(suite.problem.rules.file_io)):
        if habit.name == "__int64":
            changes_output, remedy = bool(has_i64), ""
        else:
            changes_output = not is_confirmed and habit.may_cause("WA", warnings)
            remedy = " If it is right as it is, store one answer as NAME.out."
        if changes_output:
            fault = f"the oracle {shown(oracle)} may give wrong answers"
            raise JudgeError(f"{fault}: {habit.english}{remedy}\n{habit.chinese}")


def check_oracle(oracle: Path, suite: Suite) -> None:
    program = model_program(oracle)
    for case in suite.cases:
        if not isinstance(case.mode, Batch):
            with scratch_folder() as scratch:
                result = case.judge(program, scratch)
        elif case.name not in suite.answered:
            given = case.given.read_bytes()
            result = verdict_on(case, output_of("oracle", program, given, case.mode.file_io))
        elif has_checker(case) and case.answer:
            result = verdict_on(case, case.answer.read_bytes())
        else:
            continue
        if not result.passed:
            raise JudgeError(
                f"the oracle {shown(oracle)} gets {result.verdict} on the case {case.name},"
                f" so it, the stored answer or the checker is wrong:\n{result.detail}"
            )


def require_sound(suite: Suite) -> None:
    for given in suite.unanswered:
        raise JudgeError(f"{shown(given)} has no .out, .ans, .err, checker or interactor")
    if oracle := suite.problem.rules.model_solution:
        check_habits(oracle, suite)
        check_oracle(oracle, suite)
    check_checker(suite)
