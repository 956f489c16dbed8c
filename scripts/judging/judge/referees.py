"""A case, and the two ways in which a case is judged."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from judging.judge.checkers import Checker, Testlib
from judging.judge.dialogue import converse, relay
from judging.load.helpers import Helper
from judging.paths import desk, shown
from judging.run.process import MEGABYTE, Limits, Program, Run, run, work_folder
from judging.verdicts import Result, clipped

BREACHES = {"output": "OLE", "memory": "MLE", "processes": "RE", "cpu": "TLE", "wall": "TLE"}


def stamp(path: Path) -> tuple[int, ...]:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()


@dataclass
class Case:
    name: str
    given: Path
    answer: Path | None
    limits: Limits
    referee: Callable[[Program, Case, Path], tuple[Run, Result]]
    stamps: dict[Path, tuple[int, ...]] = field(init=False)

    def __post_init__(self) -> None:
        self.stamps = {path: stamp(path) for path in (self.given, self.answer) if path}

    def tampering(self) -> Result | None:
        for path, first in self.stamps.items():
            if stamp(path) != first:
                return Result("WA", f"{shown(path)} was changed during the run; restore it")
        return None

    def judge(self, program: Program, scratch: Path) -> Result:
        if changed := self.tampering():  # by an earlier run; the files may even be gone
            return changed
        with desk(scratch) as folder:
            finished, result = self.referee(program, self, folder / "output")
        result = self.tampering() or result
        tail = finished.stderr_tail() if result.verdict in ("WA", "PE", "RE") else []
        detail = "\n".join([result.detail, *tail])
        return Result(result.verdict, detail, finished.cpu_seconds, finished.megabytes)


def broken_run(finished: Run, exit_code: int = 0) -> Result | None:
    """The verdicts that outrank whatever the output says."""
    if finished.exceeded:
        return Result(BREACHES[finished.exceeded], finished.ending())
    if finished.exit_code != exit_code:
        wanted = f"expected exit code {exit_code}, found " if exit_code else ""
        return Result("RE" if finished.exit_code else "WA", wanted + finished.ending())
    return None


def run_with_files(
    program: Program, limits: Limits, given: Path, output: Path, name: str, stdin: Path | None
) -> tuple[Run, bool]:
    """Offers the input as NAME.in. Tells whether NAME.out came, and took the place of `output`."""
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
            return finished, False
        written.chmod(0o600)
        written.replace(output)
    except PermissionError:
        return finished, False
    if output.stat().st_size > limits.output_mb * MEGABYTE:
        finished = replace(finished, exceeded="output")
    return finished, True


@dataclass(frozen=True)
class Batch:
    """Feeds the input, then checks the output."""

    check: Checker
    file_io: str = ""
    args: tuple[str, ...] = ()
    home: Path | None = None  # where a case with options runs, so that they can name files
    stderr: bytes | None = None  # what it must be, if that matters
    exit_code: int = 0

    def __call__(self, program: Program, case: Case, output: Path) -> tuple[Run, Result]:
        if self.home:
            program = replace(program.with_args(*self.args), home=self.home)
        if self.file_io:
            name = self.file_io
            finished, wrote = run_with_files(program, case.limits, case.given, output, name, None)
        else:
            finished, wrote = run(program, case.limits, case.given, output), True
        if broken := broken_run(finished, self.exit_code) or case.tampering():
            return finished, broken
        if not wrote:
            return finished, Result("WA", f"it wrote no file {self.file_io}.out")
        result = self.check(case.given, output, case.answer)
        if result.passed and self.stderr not in (None, finished.stderr):
            expected = clipped((self.stderr or b"").decode(errors="replace"))
            result = Result("WA", f'stderr differs\nexpected "{expected}"')
        return finished, result


@dataclass(frozen=True)
class Interactive:
    """Lets the interactor play. A program may write a file, which `check` then judges."""

    interactor: Helper | Testlib
    check: Checker | None = None

    def __call__(self, program: Program, case: Case, output: Path) -> tuple[Run, Result]:
        if isinstance(self.interactor, Helper):
            talk = converse(program, case.limits, self.interactor, case.given, output)
        else:
            output.touch()
            talk = relay(program, case.limits, self.interactor, (case.given, output, case.answer))
        rejected_first = not talk.ruling.passed and not talk.starved
        result = talk.ruling if rejected_first else broken_run(talk.run) or talk.ruling
        if result.passed and self.check:
            result = self.check(case.given, output, case.answer)
        if result.passed:
            return talk.run, result
        lines = [result.detail, "the end of the dialogue:", *(f"  {line}" for line in talk.log)]
        if talk.run.exceeded == "wall" and not talk.ruling.passed and talk.starved:
            lines.insert(1, "the judge was waiting for a line; is a flush missing?")
        return talk.run, replace(result, detail="\n".join(lines))
