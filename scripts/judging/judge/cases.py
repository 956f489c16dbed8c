"""A case that is ready to be judged, in one of two modes: batch or interactive."""

from __future__ import annotations

import os
import shlex
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from judging.build.hints import why_both_wait
from judging.cache import is_intact
from judging.encoding import is_utf8, open_text, source_text, start_of
from judging.files import scratch_folder, worker_folder
from judging.judge.checkers import CaseFiles, Checker, RefereeProgram, checker_of, referee_program
from judging.judge.comparisons import Comparator
from judging.judge.helpers import PythonHelper
from judging.judge.interaction import (
    Interaction,
    Transcript,
    interact_with_helper,
    interact_with_program,
)
from judging.limits import MEGABYTE, Limits
from judging.load.problem import SAMPLES, Case, Comparison, Referee, matches
from judging.paths import shown
from judging.run.process import run, work_folder
from judging.run.program import Program, Run
from judging.run.system import take_file
from judging.verdicts import JudgeError, Result, clipped

VERDICT_OF_LIMIT = {
    "output": "OLE",
    "memory": "MLE",
    "processes": "RE",
    "cpu": "TLE",
    "wall": "TLE",
}
DIALOGUE_LINES_SHOWN = 12


class JudgedRun(NamedTuple):
    run: Run
    result: Result


@dataclass(frozen=True)
class PreparedCase:
    name: str
    given: Path
    answer: Path | None
    limits: Limits
    checkers: tuple[Checker, ...]
    mode: Batch | Interactive
    origin: Path | None = None  # the file of which `given` is a copy

    @property
    def is_sample(self) -> bool:
        return matches(self.name, [SAMPLES])

    def judge(self, program: Program, scratch: Path) -> Result:
        with worker_folder(scratch) as folder:
            finished, result = self.mode.judge(program, self, folder / "output")
            if isinstance(self.mode, Batch) and not result.passed:
                result = replace(result, output=start_of(folder / "output"))
        if not result.passed and program.built and not is_intact(program.built):
            raise JudgeError(f"the build in {shown(program.built)} was changed during the run")
        lines = [result.detail]
        if result.verdict in ("WA", "PE", "RE"):
            lines += [*finished.stderr_excerpt(), *program.faulty_line(finished.stderr)]
        return replace(
            result,
            detail="\n".join(lines),
            seconds=finished.cpu_seconds,
            megabytes=finished.megabytes,
            may_be_the_machine=not result.passed and finished.may_be_the_machine,
        )

    def first_rejection(self, output: Path, answer: Path | None) -> Result:
        for checker in self.checkers:
            result = checker(CaseFiles(self.given, output, answer))
            if not result.passed:
                return result
        return Result("AC")

    def check(self, output: Path) -> Result:
        result = self.first_rejection(output, self.answer)
        if result.passed or not self.answer or is_utf8(self.answer):
            return result
        # A source in GBK is built as UTF-8, so its answers in GBK are read in that way too.
        decoded = output.with_suffix(".decoded")
        decoded.write_bytes(source_text(self.answer).encode(errors="replace"))
        return self.first_rejection(output, decoded)


def failure_of(finished: Run, exit_code: int = 0) -> Result | None:
    """The verdict for a broken limit or a wrong exit code, which outranks any on the output."""
    if finished.exceeded:
        return Result(VERDICT_OF_LIMIT[finished.exceeded], finished.ending())
    if finished.exit_code != exit_code:
        wanted = f"expected exit code {exit_code}, found " if exit_code else ""
        return Result("RE" if finished.exit_code else "WA", wanted + finished.ending())
    return None


class FileRun(NamedTuple):
    run: Run
    wrote_file: bool


def run_with_files(
    program: Program, limits: Limits, given: Path, output: Path, name: str, stdin: Path | None
) -> FileRun:
    """Runs a program that reads NAME.in. Its NAME.out, if any, takes the place of `output`."""
    folder = work_folder(output)
    shutil.copyfile(given, folder / f"{name}.in")
    if program.home:  # a command's own files stay behind
        argv = (os.path.abspath(word) if os.path.isfile(word) else word for word in program.argv)
        program = replace(program, argv=tuple(argv), home=None)
    finished = run(program, limits, stdin, output)
    written = folder / f"{name}.out"
    try:
        # A link could lead to the expected file.
        if written.is_symlink() or not written.is_file():
            return FileRun(finished, wrote_file=False)
        take_file(written, output)
    except PermissionError:
        return FileRun(finished, wrote_file=False)
    if output.stat().st_size > limits.output_mb * MEGABYTE:
        finished = replace(finished, exceeded="output")
    return FileRun(finished, wrote_file=True)


@dataclass(frozen=True)
class Batch:
    """Feeds the input, then checks the output."""

    file_io: str = ""
    args: tuple[str, ...] = ()
    home: Path | None = None  # where a case with options runs, so that they can name files
    stderr: bytes | None = None  # what it must be, if that matters
    exit_code: int = 0

    def judge(self, program: Program, case: PreparedCase, output: Path) -> JudgedRun:
        if self.home:
            program = replace(program.with_args(*self.args), home=self.home)
        if self.file_io:
            finished, wrote = run_with_files(
                program, case.limits, case.given, output, self.file_io, stdin=None
            )
        else:
            finished, wrote = run(program, case.limits, case.given, output), True
        if failure := failure_of(finished, self.exit_code):
            return JudgedRun(finished, failure)
        if not wrote:
            return JudgedRun(finished, Result("WA", f"it wrote no file {self.file_io}.out"))
        result = case.check(output)
        if result.passed and self.stderr is not None and self.stderr != finished.stderr:
            expected = clipped(self.stderr.decode(errors="replace"))
            result = Result("WA", f'stderr differs\nexpected "{expected}"')
        return JudgedRun(finished, result)


@dataclass(frozen=True)
class Interactive:
    """Lets the interactor play. The case's checkers then judge the file that it wrote."""

    interactor: PythonHelper | RefereeProgram
    output_is_optional: bool = False  # then an empty file is not checked

    def play(
        self, program: Program, case: PreparedCase, output: Path, transcript: Transcript | None
    ) -> Interaction:
        """Plays once. The result is the final one, and no longer the interactor's alone."""
        files, interactor = CaseFiles(case.given, output, case.answer), self.interactor
        if isinstance(interactor, RefereeProgram):
            played = interact_with_program(program, case.limits, interactor, files, transcript)
        else:
            transcript = Transcript(maxlen=0) if transcript is None else transcript
            played = interact_with_helper(program, case.limits, interactor, files, transcript)
        if not played.result.passed and not played.starved:
            return played  # a rejected line outranks whatever the solution does next
        result = failure_of(played.run) or played.result
        if result.passed and case.checkers:
            is_left_out = self.output_is_optional and output.stat().st_size == 0
            if not is_left_out:
                result = case.check(output)
        return replace(played, result=result)

    def replayed(self, program: Program, case: PreparedCase, verdict: str) -> Transcript:
        """The end of the dialogue in a second play. It is empty if that ends in another verdict."""
        transcript = Transcript(maxlen=DIALOGUE_LINES_SHOWN)
        with scratch_folder() as scratch, suppress(JudgeError):
            if self.play(program, case, scratch / "output", transcript).result.verdict != verdict:
                transcript.clear()
        return transcript

    def judge(self, program: Program, case: PreparedCase, output: Path) -> JudgedRun:
        # Listening in on two programs would slow the run that counts.
        listens = isinstance(self.interactor, PythonHelper)
        transcript = Transcript(maxlen=DIALOGUE_LINES_SHOWN)
        played = self.play(program, case, output, transcript if listens else None)
        if played.result.passed:
            return JudgedRun(played.run, played.result)
        lines, heading = [played.result.detail], "the end of the dialogue:"
        if played.run.exceeded == "wall" and played.stalled:
            lines.append(f"the judge was waiting for a line; {why_both_wait(program.inputs)}")
        if not listens and not played.run.exceeded:
            heading = "the end of the dialogue, played again:"
            transcript = self.replayed(program, case, played.result.verdict)
        if transcript:
            lines.append(heading)
            lines += [f"  {speaker + ':':9} {clipped(line)}" for speaker, line in transcript]
        return JudgedRun(played.run, replace(played.result, detail="\n".join(lines)))


def read_args(path: Path | None) -> tuple[str, ...]:
    if path is None:
        return ()
    try:
        with open_text(path) as file:
            return tuple(shlex.split(file.read()))
    except ValueError as error:
        raise JudgeError(f"cannot read {shown(path)}: {error}") from None


def is_pinned(case: Case) -> bool:
    """Whether its files say exactly what the program does, whatever the problem's referees say."""
    if case.message or case.args:
        return True
    return case.answer is not None and matches(case.name, case.rules.pinned)


def interactor_of(case: Case) -> Referee | None:
    """The interactor that plays the case, unless it is fed from its files."""
    rules = case.rules
    if rules.interactor is None or is_pinned(case):
        return None
    # A transcript records one program's choices. A checker can judge any program's.
    can_be_fed = rules.checkers or (rules.replay and case.answer)
    return None if rules.interactor.convention == "python" and can_be_fed else rules.interactor


def interactive_case(case: Case, interactor: Referee) -> PreparedCase:
    rules = case.rules
    checkers: tuple[Checker, ...] = ()
    if interactor.convention == "python":
        mode = Interactive(PythonHelper("interactor", interactor.source))
    elif interactor.convention == "testlib" and case.answer and not rules.checkers:
        # Only testlib's own convention compares what the interactor wrote with the answer.
        mode = Interactive(referee_program("interactor", interactor), output_is_optional=True)
        checkers = (Comparator(rules.comparison),)
    else:
        mode = Interactive(referee_program("interactor", interactor))
        checkers = tuple(map(checker_of, rules.checkers))
    return PreparedCase(case.name, case.given, case.answer, rules.limits, checkers, mode)


def batch_checkers(case: Case, outside: bool) -> tuple[Checker, ...]:
    pinned = is_pinned(case)
    if case.rules.checkers and not pinned:
        return tuple(map(checker_of, case.rules.checkers))
    comparison = Comparison() if pinned else case.rules.comparison
    # An expected file from elsewhere without its final newline says nothing about that newline.
    is_unfinished = outside and case.answer and case.answer.read_bytes()[-1:] not in b"\n"
    if is_unfinished and comparison.style == "exact":
        comparison = Comparison("unfinished")
    return (Comparator(comparison),)


def batch_case(case: Case, outside: bool) -> PreparedCase:
    stderr, exit_code = None, 0
    if case.message:
        stderr = case.message.read_bytes()
        exit_code = 0 if stderr.startswith(b"warning") else 2
    elif case.rules.quiet:
        stderr = b""
    home = case.args.parent if case.args else None
    mode = Batch(case.rules.file_io, read_args(case.args), home, stderr, exit_code)
    checkers = batch_checkers(case, outside)
    return PreparedCase(case.name, case.given, case.answer, case.rules.limits, checkers, mode)


def prepare_case(case: Case, outside: bool = False) -> PreparedCase:
    """Decides how a case is judged, and builds its checker and its interactor."""
    if interactor := interactor_of(case):
        return interactive_case(case, interactor)
    return batch_case(case, outside)
