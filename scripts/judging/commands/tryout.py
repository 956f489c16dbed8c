"""Tries a learner's file: on the cases, on the inputs that it once failed, and on random ones."""

from __future__ import annotations

import hashlib
import pickle
import time
from contextlib import closing
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

from judging.build.tools import MissingTool
from judging.cache import SEAL, is_whole, keep
from judging.commands.options import Options
from judging.commands.shared import build_as_asked, print_advice, suites_of
from judging.commands.test import input_lines, judge_all
from judging.encoding import source_text
from judging.files import scratch_folder
from judging.judge.generated import oracle_digest
from judging.judge.stress import Failure, Stress, oracle_of, own_stress
from judging.judge.suites import Suite
from judging.load.ini import INI
from judging.load.practice import folder_of
from judging.load.starters import tool_files
from judging.paths import IN_HANDOUT, TESTDATA, cache_folder, shown
from judging.report import print_detail, print_notes, print_result
from judging.run.program import Program
from judging.verdicts import CompileError, JudgeError, Result, first_few, visible

# Small inputs find most slips, and the cases already hold the largest ones.
STRESS_SIZES, STRESS_SECONDS, STRESS_SEED = [1 + run // 2 for run in range(120)], 3, 1


class State(IntEnum):
    """From the best to the worst."""

    SOLVED = 0
    PASSING = 1  # whatever was tried, which does not establish more
    FAILING = 2
    UNJUDGED = 3

    @property
    def exit_code(self) -> int:
        return {State.FAILING: 1, State.UNJUDGED: 2}.get(self, 0)


@dataclass(frozen=True)
class Tryout:
    """How a file did. Judging stops at the first failure."""

    source: Path
    state: State
    remark: str
    failure: Result | None = None
    case: str = ""
    program: Program | None = None
    uses_files: bool = False
    notes: tuple[str, ...] = ()

    @property
    def passes(self) -> bool:
        return self.state <= State.PASSING

    def summary(self) -> str:
        return f"{shown(self.source)} {visible(self.remark)}"

    def explain(self) -> None:
        print_notes(self.notes)
        if self.failure and self.program:
            print_result(self.case, self.failure)
        elif self.failure:
            print_detail(self.failure.detail)
        if self.program:
            verdict = self.failure.verdict if self.failure else "AC"
            print_advice(self.source, self.program, {verdict}, self.uses_files)

    def failed(self, case: str, result: Result, circumstance: str) -> Tryout:
        remark = f"gets {result.verdict} on {case}, {circumstance}"
        return replace(self, state=State.FAILING, remark=remark, failure=result, case=case)

    def unjudged(self, case: str, error: Exception) -> Tryout:
        notes = *self.notes, *str(error).split("\n")
        return replace(self, state=State.UNJUDGED, remark=f"is not judged on {case}", notes=notes)

    def failed_input(self, path: Path, failure: Failure, circumstance: str) -> Tryout:
        detail = "\n".join([failure.result.detail.rstrip("\n"), *input_lines(path)])
        return self.failed(shown(path), replace(failure.result, detail=detail), circumstance)


def on_cases(
    source: Path, program: Program, suite: Suite, options: Options, scratch: Path
) -> Tryout:
    # The sample comes first, since its failure is the easiest to follow.
    suite = replace(suite, cases=sorted(suite.cases, key=lambda case: "sample" not in case.name))
    names = suite.case_names
    if options.case:
        remark = f"passes {first_few(names)}; to solve the problem, leave out --case"
    elif all(name.startswith("sample") for name in names):
        remark = "passes the sample" if len(names) == 1 else "passes the samples"
    elif IN_HANDOUT:
        remark = f"passes the {len(names)} cases that are here"
    else:
        remark = "passes its case" if len(names) == 1 else f"passes all {len(names)} cases"
    skipped = [f"the case {name} is skipped: {reason}" for name, reason in suite.skipped.items()]
    tryout = Tryout(
        source,
        State.PASSING,
        remark,
        program=program,
        uses_files=bool(suite.problem.rules.file_io),
        notes=(program.note, *suite.notes, *skipped),
    )
    with closing(judge_all([(suite, program)], options.jobs, scratch)) as results:
        for passed, name in enumerate(names):
            try:
                result = next(results)
            except JudgeError as error:  # such as a referee that cannot read a learner's own case
                return tryout.unjudged(name, error)
            if not result.passed:
                return tryout.failed(name, result, f"after passing {passed} of {len(names)}")
    return tryout


def on_saved_inputs(tryout: Tryout, stress: Stress, folder: Path) -> Tryout:
    oracle = oracle_of(stress.rules)
    for path in sorted(folder.glob("*.in")):
        try:
            given = source_text(path)
            if reason := oracle and oracle.validation_error(given):
                note = f"{shown(path)} is skipped: {reason}"
                tryout = replace(tryout, notes=(*tryout.notes, note))
            elif failure := stress.attempt(given.encode(errors="surrogateescape")):
                return tryout.failed_input(path, failure, "which is one of your own cases")
        except (JudgeError, OSError) as error:
            return tryout.unjudged(shown(path), error)
    return tryout


def on_random_inputs(tryout: Tryout, stress: Stress, folder: Path) -> Tryout:
    deadline, passed = time.monotonic() + STRESS_SECONDS, 0
    for size in STRESS_SIZES:
        if failure := stress.attempt(stress.generate(size, str(passed))):
            for smaller in stress.smaller_failures(failure, size, deadline):
                failure = smaller
            saved = failure.save_in(folder)
            return tryout.failed_input(saved, failure, "a random input that is now saved there")
        passed += 1
        if time.monotonic() > deadline:
            break
    return replace(tryout, state=State.SOLVED, remark=f"{tryout.remark} and {passed} random inputs")


def on_everything(problem: str, source: Path, program: Program, options: Options) -> Tryout:
    with scratch_folder() as scratch:
        (suite,) = suites_of(options, [problem], scratch)
        tryout = on_cases(source, program, suite, options, scratch)
        stress = None if options.case else own_stress(program, suite.problem.rules, STRESS_SEED)
        for stage in (on_saved_inputs, on_random_inputs):
            if stress and tryout.passes:
                tryout = stage(tryout, stress, folder_of(problem) / "cases")
    if options.debug and tryout.state is State.SOLVED:
        remark = f"{tryout.remark}, under wider limits; to solve the problem, leave out --debug"
        return replace(tryout, state=State.PASSING, remark=remark)
    return tryout


def record_of(problem: str, source: Path, program: Program) -> Path:
    """Where a tryout is kept. It moves with the build, its limits, the cases and the judge."""
    assert program.built
    files = [program.built / SEAL, *sorted(folder_of(problem).glob("cases/*.in")), *tool_files()]
    contents = [(shown(path), path.read_bytes()) for path in (source, *files) if path.is_file()]
    key = oracle_digest(TESTDATA / problem / INI) + ascii((program.time_factor, contents)).encode()
    return cache_folder("tryouts") / hashlib.sha256(key).hexdigest()[:24]


def try_out(problem: str, source: Path, options: Options) -> Tryout:
    """A problem that is named is judged anew. The list takes an earlier tryout if it can."""
    try:
        program = build_as_asked(options, source)
    except CompileError as error:
        return Tryout(source, State.FAILING, "does not compile", Result("CE", str(error)))
    except MissingTool as missing:
        return Tryout(source, State.UNJUDGED, "is not judged", notes=(*str(missing).split("\n"),))
    if not options.problem and is_whole(record := record_of(problem, source, program)):
        earlier: Tryout = pickle.loads(record.read_bytes())
        return replace(earlier, program=program)
    tryout = on_everything(problem, source, program, options)
    may_be_the_machine = tryout.failure and tryout.failure.may_be_the_machine
    if not (options.case or may_be_the_machine or tryout.state is State.UNJUDGED):
        keep(record_of(problem, source, program), pickle.dumps(replace(tryout, program=None)))
    return tryout
