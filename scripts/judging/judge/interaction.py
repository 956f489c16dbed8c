"""Lets an interactor talk to a solution.

A Python interactor runs inside the judge, which passes each line on. An interactor that is a
program is joined to the solution by plain pipes, which is several times as fast.
"""

from __future__ import annotations

import time
from collections import deque
from contextlib import closing
from dataclasses import dataclass

from judging.encoding import read_text
from judging.judge.checkers import CaseFiles, RefereeProgram, result_of
from judging.judge.helpers import PythonHelper
from judging.limits import JURY_LIMITS, Limits
from judging.run.pipes import Pipe
from judging.run.process import POLL_SECONDS, Process, started, step, work_folder
from judging.run.program import Program, Run
from judging.verdicts import Result, WrongAnswer

STALL_SECONDS = 0.5
# One poll could fall just before the interactor wakes, or just after it ends.
IDLE_POLLS = 3

Transcript = deque[tuple[str, str]]  # who spoke, "judge" or "solution", and the line


@dataclass(frozen=True)
class Interaction:
    """How a dialogue went."""

    run: Run  # the solution's
    result: Result  # the interactor's
    starved: bool  # whether the interactor wanted a line that never came
    stalled: bool = False  # whether nothing was said for a while before the end


class ThinkingTime:
    """Keeps an interactor's short thoughts off the solution's clock, up to that clock's limit.

    Without a limit, endless questions would keep the clock still. Long thoughts are never charged.
    """

    def __init__(self, solution: Process) -> None:
        self.seconds_left = solution.limits.wall_seconds

    def spare(self, seconds: float) -> float:
        """How much of a short thought is free."""
        spared = min(seconds, self.seconds_left)
        self.seconds_left -= spared
        return spared


class RunningSolution:
    """What a Python interactor talks to, as `judging.dialogue` describes it."""

    def __init__(self, process: Process, unread: bytearray, transcript: Transcript) -> None:
        self.process, self.unread, self.transcript = process, unread, transcript
        self.starved = False
        self.thinking_time = ThinkingTime(process)
        self.thinking_since = time.monotonic()
        self.wall_at_last_line = 0.0

    def send(self, line: str) -> None:
        self.transcript.append(("judge", line))
        self.process.child.send(line.encode() + b"\n")

    def receive(self) -> str:
        line = self.next_line()
        if not line:
            raise WrongAnswer("the solution ended before the dialogue did")
        return line

    def charge_thought(self) -> None:
        thought = min(time.monotonic() - self.thinking_since, POLL_SECONDS)
        self.process.wall += thought - self.thinking_time.spare(thought)
        if not self.thinking_time.seconds_left and not self.process.over:
            self.process.enforce()

    def read_line(self) -> str:
        """Waits for a whole line, or for the end of the output."""
        searched = 0
        while True:
            if self.process.exceeded == "wall":  # what it printed ahead would keep the game going
                self.unread.clear()
            end = self.unread.find(b"\n", searched)
            if end >= 0 or self.process.over:
                break
            searched = len(self.unread)
            step(self.process)
        self.starved = end < 0
        if self.starved:
            end = len(self.unread)
        line = self.unread[:end].decode(errors="surrogateescape")
        del self.unread[: end + 1]
        return line

    def next_line(self) -> str:
        """The next line that is not blank. At the end of the output it is empty."""
        while True:
            self.charge_thought()
            if self.unread[:1].isspace():  # there may be millions of blank lines
                self.unread[:] = self.unread.lstrip()
            line = self.read_line().strip()
            self.thinking_since = time.monotonic()
            if line or self.starved:
                break
        if line:
            self.transcript.append(("solution", line))
            self.wall_at_last_line = self.process.wall
        return line


def interact_with_helper(
    program: Program,
    limits: Limits,
    interactor: PythonHelper,
    files: CaseFiles,
    transcript: Transcript,
) -> Interaction:
    unread = bytearray()
    with started(program, limits, work_folder(files.output), None, unread.extend) as process:
        solution = RunningSolution(process, unread, transcript)
        given, waiting = read_text(files.given), process.limits.wall_seconds
        rejection = interactor.rejection("interact", given, solution, extra_seconds=waiting)
        stalled = False
        if rejection:
            stalled = process.wall - solution.wall_at_last_line >= STALL_SECONDS
        else:
            process.child.close_input()
            if solution.next_line():
                rejection = "the solution went on after its last answer"
        return Interaction(process.finish(), result_of(rejection), solution.starved, stalled)


def pipe_from(speaker: str, transcript: Transcript | None) -> Pipe:
    if transcript is None:
        return Pipe()

    def record(data: bytes) -> None:
        lines = data.strip().decode(errors="surrogateescape").splitlines()
        transcript.extend((speaker, line) for line in lines if line.strip())

    return Pipe(record)


def run_until_either_ends(solution: Process, interactor: Process) -> float:
    """Keeps the solution's clock meanwhile. Returns how long nothing had been said at the end."""
    thinking_time, before = ThinkingTime(solution), interactor.usage
    since_poll = silence = 0.0
    while not (solution.over or interactor.over):
        since_poll += step(solution, interactor)
        now = interactor.usage
        if now is before:  # it was not polled
            continue
        if now.transfers != before.transfers:
            thought = min(since_poll, max(0, now.cpu_seconds - before.cpu_seconds))
            free, silence = thinking_time.spare(thought), 0
        elif interactor.child.busy():  # a long thought
            free = since_poll
        else:
            free, silence = 0, silence + since_poll
        solution.wall -= free
        before, since_poll = now, 0
    return silence


def run_to_the_end(process: Process) -> None:
    while not process.over:
        step(process)


def ends_without_more_input(interactor: Process) -> bool:
    """Whether it comes to a verdict on what it has read so far."""
    idle_polls, since_poll = 0, 0.0
    while not interactor.over and (idle_polls < IDLE_POLLS or interactor.child.ended):
        since_poll += step(interactor)
        if since_poll >= POLL_SECONDS:
            idle_polls = 0 if interactor.child.busy() else idle_polls + 1
            since_poll = 0
    return interactor.over


def interact_with_program(
    program: Program,
    limits: Limits,
    referee: RefereeProgram,
    files: CaseFiles,
    transcript: Transcript | None,
) -> Interaction:
    """`files.output` is testlib's TOUT. Keeping a transcript slows each exchange."""
    files.output.write_bytes(b"")
    folder = work_folder(files.output.with_name("interactor"))
    solutions_folder, command = work_folder(files.output), referee.command(files, folder)
    with (
        closing(pipe_from("solution", transcript)) as queries,
        closing(pipe_from("judge", transcript)) as replies,
        started(command, JURY_LIMITS, folder, queries.read_end, replies.write_end) as interactor,
        started(program, limits, solutions_folder, replies.read_end, queries.write_end) as solution,
    ):
        replies.close_write_end()  # which is now the interactor's alone
        silence = run_until_either_ends(solution, interactor)
        if interactor.over:
            queries.discard_the_rest()
            result = referee.verdict(interactor.finish(), folder)
            if result.passed:
                run_to_the_end(solution)
            return Interaction(solution.finish(), result, starved=False)

        finished = solution.finish()
        replies.discard_the_rest()
        if finished.clean:
            queries.close_write_end()
            run_to_the_end(interactor)
        elif finished.exceeded == "wall" or not ends_without_more_input(interactor):
            interactor.finish()
            stalled = silence >= STALL_SECONDS
            return Interaction(finished, Result("WA"), starved=True, stalled=stalled)
        result = referee.verdict(interactor.finish(), folder)
        return Interaction(finished, result, starved=finished.clean)
