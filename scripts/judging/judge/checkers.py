"""Checkers: Python helpers, and programs that follow a judge's calling convention."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from judging.load.encoding import read_text
from judging.load.helpers import Helper
from judging.paths import scratch_folder
from judging.run.process import HELPER_LIMITS, Program, Run, run
from judging.verdicts import Result, clipped

# Takes the input, the solution's output, and the expected file if there is one.
Checker = Callable[[Path, Path, Optional[Path]], Result]


def ruling(objection: str | None) -> Result:
    return Result("WA", clipped(objection, 400)) if objection else Result("AC")


@dataclass(frozen=True)
class HelperChecker:
    helper: Helper
    function: str = "check"

    def __call__(self, given: Path, output: Path, answer: Path | None) -> Result:
        texts = read_text(given), read_text(output), answer and read_text(answer)
        return ruling(self.helper.objection(self.function, *texts))


@dataclass(frozen=True)
class Testlib:
    """A checker or an interactor that is called as testlib calls it."""

    program: Program
    title: str
    source: Path

    def command(self, given: Path, output: Path, answer: Path | None, scratch: Path) -> Program:
        return self.program.with_args(given.absolute(), output, or_empty(answer, scratch))

    def verdict(self, finished: Run, _scratch: Path) -> Result:
        said = finished.stderr.decode(errors="surrogateescape").strip()
        # Partial credit exits with any code. It is no full answer, so it is wrong here.
        partial = re.search(r"(?m)^(partially correct|points )", said)
        code = finished.exit_code
        crashed = code == 1 and re.search(
            r"(?m)^(Traceback \(most|Exception in thread|Node.js v)", said
        )
        if finished.exceeded or crashed or not (partial or code in (0, 1, 2, 4, 7, 8)):
            raise finished.failure(self.title)
        if code == 0 and not partial and not said.startswith("wrong "):
            return Result("AC")
        return ruling(said or f"{self.title} rejects it")

    def __call__(self, given: Path, output: Path, answer: Path | None) -> Result:
        with scratch_folder() as scratch:
            command = self.command(given, output, answer, scratch)
            return self.verdict(run(command, HELPER_LIMITS, output, scratch / "said"), scratch)


class HydroTestlib(Testlib):
    """Hydro goes by the first words on stderr, and not by the exit code."""

    def verdict(self, finished: Run, scratch: Path) -> Result:
        if finished.stderr.startswith(b"ok"):
            return Result("AC")
        if finished.stderr.startswith(b"FAIL"):
            raise finished.failure(self.title)
        result = super().verdict(finished, scratch)
        return ruling(f"{self.title} did not say ok") if result.passed else result


class Hustoj(Testlib):
    def command(self, given: Path, output: Path, answer: Path | None, scratch: Path) -> Program:
        return self.program.with_args(given.absolute(), or_empty(answer, scratch), output)

    def verdict(self, finished: Run, _scratch: Path) -> Result:
        if finished.exceeded or finished.exit_code < 0:
            raise finished.failure(self.title)
        return ruling(f"{self.title} rejects it" if finished.exit_code else None)


@dataclass(frozen=True)
class Kattis(Testlib):
    """An output validator of an ICPC package. It reads the solution's output from stdin."""

    flags: tuple[str, ...] = ()

    def command(self, given: Path, _output: Path, answer: Path | None, scratch: Path) -> Program:
        (scratch / "feedback").mkdir(exist_ok=True)
        files = given.absolute(), or_empty(answer, scratch), f"{scratch}/feedback/"
        return self.program.with_args(*files, *self.flags)

    def verdict(self, finished: Run, scratch: Path) -> Result:
        if finished.exceeded or finished.exit_code not in (42, 43):
            raise finished.failure(self.title)
        message = scratch / "feedback" / "judgemessage.txt"
        # An interactive validator logs the whole game, with the reason last.
        reason = read_text(message).strip().rpartition("\n")[2] if message.exists() else ""
        return ruling(None if finished.exit_code == 42 else reason or f"{self.title} rejects it")


@dataclass(frozen=True)
class AllOf:
    checkers: tuple[Checker, ...]

    def __call__(self, given: Path, output: Path, answer: Path | None) -> Result:
        results = (check(given, output, answer) for check in self.checkers)
        return next((result for result in results if not result.passed), Result("AC"))


def or_empty(answer: Path | None, scratch: Path) -> Path:
    if answer is None:
        (answer := scratch / "no_answer").touch()
    return answer.absolute()
