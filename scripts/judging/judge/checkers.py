"""Checkers and interactors, built and called as their own judges do it."""

from __future__ import annotations

import re
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from judging.build.programs import build_for_jury
from judging.encoding import read_text
from judging.files import scratch_folder
from judging.judge.helpers import PythonHelper
from judging.limits import JURY_LIMITS
from judging.load.problem import Referee
from judging.paths import shown
from judging.run.process import run, work_folder
from judging.run.program import Program, Run
from judging.verdicts import JudgeError, Result, clipped

PARTIAL_CREDIT = re.compile(r"(?m)^(?:partially correct \(?|points )(\d+(?:\.\d+)?)?")
# With these, Python, Java and Node exit with the code that testlib uses for a wrong answer.
UNCAUGHT_EXCEPTION = re.compile(r"(?m)^(Traceback \(most|Exception in thread|Node.js v)")


class CaseFiles(NamedTuple):
    given: Path
    output: Path  # the solution's
    answer: Path | None


Checker = Callable[[CaseFiles], Result]


def result_of(rejection: str | None) -> Result:
    """WA with the reason, or AC if there is none."""
    return Result("WA", clipped(rejection, 400)) if rejection else Result("AC")


def message_of(finished: Run) -> str:
    return finished.stderr.decode(errors="surrogateescape").strip()


@dataclass(frozen=True)
class PythonChecker:
    helper: PythonHelper
    function: str

    def __call__(self, files: CaseFiles) -> Result:
        texts = [path and read_text(path) for path in files]
        return result_of(self.helper.rejection(self.function, *texts))


@dataclass(frozen=True)
class RefereeProgram(ABC):
    """A checker or an interactor that is a program. Each subclass is a calling convention."""

    program: Program
    title: str
    referee: Referee

    @abstractmethod
    def arguments(self, given: Path, output: Path, answer: Path, folder: Path) -> list[object]: ...

    @abstractmethod
    def verdict(self, finished: Run, folder: Path) -> Result: ...

    def command(self, files: CaseFiles, folder: Path) -> Program:
        """The program with its arguments. It also makes `folder` ready for it to run in."""
        for path in self.referee.extra_files:
            shutil.copyfile(path, folder / path.name)
        answer = files.answer
        if answer is None:
            answer = folder / "no_answer"
            answer.touch()
        arguments = self.arguments(files.given.absolute(), files.output, answer.absolute(), folder)
        return self.program.with_args(*arguments)

    def __call__(self, files: CaseFiles) -> Result:
        with scratch_folder() as scratch:
            stdout = scratch / "stdout"
            folder = work_folder(stdout)
            finished = run(self.command(files, folder), JURY_LIMITS, files.output, stdout)
            return self.verdict(finished, folder)


class Testlib(RefereeProgram):
    def arguments(self, given: Path, output: Path, answer: Path, folder: Path) -> list[object]:
        return [given, output, answer]

    def verdict(self, finished: Run, folder: Path) -> Result:
        message, code = message_of(finished), finished.exit_code
        # Partial credit exits with any code. It is no full answer, so it is wrong here.
        partial = PARTIAL_CREDIT.search(message)
        crashed = code == 1 and UNCAUGHT_EXCEPTION.search(message)
        if finished.exceeded or crashed or not (partial or code in (0, 1, 2, 4, 7, 8)):
            raise finished.failure(self.title)
        if code == 0 and not partial and not message.startswith("wrong "):
            return Result("AC")
        return result_of(message or f"{self.title} rejects it")


class Luogu(Testlib):
    """Gives partial credit: a share up to 1, or else a percentage."""

    def verdict(self, finished: Run, folder: Path) -> Result:
        result = super().verdict(finished, folder)
        found = PARTIAL_CREDIT.match(message_of(finished))
        points = float(found[1] or 0) if found else 0
        share = min(1, points / 100) if points > 1 else points
        return Result("AC") if share == 1 else replace(result, partial=share)


class Hydro(Luogu):
    """Goes by the first words on stderr, and not by the exit code."""

    def verdict(self, finished: Run, folder: Path) -> Result:
        message = message_of(finished)
        if override := re.search(r"\b(status|score)\(\d+\)", message):
            raise JudgeError(f"{self.title} says {override[0]}, which is not supported")
        if finished.stderr.startswith(b"ok "):
            return Result("AC")
        if message.startswith("FAIL"):
            raise finished.failure(self.title)
        result = super().verdict(finished, folder)
        if result.passed and not message.startswith(("points", "partially")):
            return result_of(f"{self.title} did not say ok and a blank")
        return result


class Hustoj(RefereeProgram):
    def arguments(self, given: Path, output: Path, answer: Path, folder: Path) -> list[object]:
        return [given, answer, output]

    def verdict(self, finished: Run, folder: Path) -> Result:
        if finished.exceeded or finished.crash:
            raise finished.failure(self.title)
        return result_of(f"{self.title} rejects it" if finished.exit_code else None)


class Kattis(RefereeProgram):
    """An output validator of an ICPC package. It reads the solution's output from stdin."""

    def arguments(self, given: Path, output: Path, answer: Path, folder: Path) -> list[object]:
        return [given, answer, f"{folder}/", *self.referee.flags]

    def verdict(self, finished: Run, folder: Path) -> Result:
        if finished.exceeded or finished.exit_code not in (42, 43):
            raise finished.failure(self.title)
        if finished.exit_code == 42:
            return Result("AC")
        message = folder / "judgemessage.txt"
        # An interactive validator logs the whole game, with the reason last.
        reason = read_text(message).strip().rpartition("\n")[2] if message.exists() else ""
        return result_of(reason or f"{self.title} rejects it")


CONVENTIONS: dict[str, Callable[[Program, str, Referee], RefereeProgram]] = {
    "testlib": Testlib,
    "luogu": Luogu,
    "hydro": Hydro,
    "hustoj": Hustoj,
    "kattis": Kattis,
}


@cache
def referee_program(role: str, referee: Referee) -> RefereeProgram:
    program = build_for_jury(role, referee.source, referee.extra_files)
    return CONVENTIONS[referee.convention](program, f"the {role} {shown(referee.source)}", referee)


def checker_of(referee: Referee) -> Checker:
    if referee.convention == "python":
        return PythonChecker(PythonHelper("checker", referee.source), referee.function)
    return referee_program("checker", referee)
