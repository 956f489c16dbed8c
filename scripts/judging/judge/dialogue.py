"""Lets an interactor talk to a running solution."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from pathlib import Path

from judging.judge.checkers import Testlib, ruling
from judging.load.encoding import read_text
from judging.load.helpers import Helper
from judging.run.process import (
    HELPER_LIMITS,
    POLL_SECONDS,
    Limits,
    Process,
    Program,
    Run,
    started,
    step,
    work_folder,
)
from judging.verdicts import Result, WrongAnswer, clipped

LINES_SHOWN = 12


@dataclass(frozen=True)
class Talk:
    run: Run
    ruling: Result
    # Whether the interactor wanted a line that never came. If not, its ruling came first.
    starved: bool
    log: list[str]


class Dialogue:
    """A Python interactor's end of the conversation."""

    def __init__(self, process: Process, heard: bytearray) -> None:
        self.process, self.heard = process, heard
        self.log: deque[str] = deque(maxlen=LINES_SHOWN)
        self.starved = False

    def send(self, line: str) -> None:
        self.log.append(f"judge:    {clipped(line)}")
        self.process.send(line.encode() + b"\n")

    def receive(self) -> str:
        """The solution's next line that is not blank."""
        line = self.next_line()
        if line is None:
            raise WrongAnswer("the solution ended before the dialogue did")
        return line

    def next_line(self) -> str | None:
        searched = 0
        while True:
            end = self.heard.find(b"\n", searched)
            if end < 0 and not self.process.over:
                searched = len(self.heard)
                step(self.process)
                continue
            self.starved = end < 0
            end = len(self.heard) if self.starved else end
            line = self.heard[:end].decode(errors="surrogateescape").strip()
            del self.heard[: end + 1]
            searched = 0
            if line:
                self.log.append(f"solution: {clipped(line)}")
            if line or self.starved:
                return line or None

    def hang_up(self) -> str | None:
        """Closes the solution's input, and objects if it says any more."""
        self.process.close_input()
        return None if self.next_line() is None else "the solution went on after its last answer"


def converse(
    program: Program, limits: Limits, interactor: Helper, given: Path, output: Path
) -> Talk:
    heard = bytearray()
    with started(program, limits, work_folder(output), None, heard.extend) as process:
        dialogue = Dialogue(process, heard)
        patience = process.limits.wall_seconds
        objection = interactor.objection("interact", read_text(given), dialogue, extra=patience)
        objection = objection or dialogue.hang_up()
        return Talk(process.finish(), ruling(objection), dialogue.starved, list(dialogue.log))


def relay(
    program: Program, limits: Limits, interactor: Testlib, files: tuple[Path, Path, Path | None]
) -> Talk:
    """Carries the lines between two programs. `files` are the input, TOUT and the answer."""
    output = files[1]
    command = interactor.command(*files, output.parent)
    chunks: deque[tuple[str, bytes]] = deque(maxlen=LINES_SHOWN)

    def to_judge(data: bytes) -> None:
        chunks.append(("solution:", data))
        judge.send(data)

    def to_solution(data: bytes) -> None:
        chunks.append(("judge:   ", data))
        solution.send(data)

    judging = started(command, HELPER_LIMITS, output.parent, None, to_solution)
    solving = started(program, limits, work_folder(output), None, to_judge)
    with judging as judge, solving as solution:
        starved, unexamined, idle_looks = False, 0.0, 0
        while not judge.over:
            unexamined += step(solution, judge)
            if judge.silent:
                solution.close_input()
            if solution.silent and solution.report.startswith(b"0 ") and not solution.exceeded:
                starved = True
            elif unexamined >= POLL_SECONDS and not judge.over:
                if judge.busy():
                    solution.wall -= unexamined
                    idle_looks = 0
                elif solution.silent:
                    # Then it has read all there is, and rejected none of it. One look could fall
                    # just before it starts or just after it ends.
                    idle_looks += 1
                    starved |= idle_looks >= 3 and not judge.report
                unexamined = 0
            if starved:
                judge.close_input()
        result = interactor.verdict(judge.finish(), output.parent)
        solution.close_input()
        while not solution.over and (result.passed or starved):
            step(solution)
        lines = (
            f"{speaker} {clipped(line.decode(errors='surrogateescape'))}"
            for speaker, data in chunks
            for line in data.splitlines()[-LINES_SHOWN:]
            if line.strip()
        )
        return Talk(solution.finish(), result, starved, list(lines)[-LINES_SHOWN:])
