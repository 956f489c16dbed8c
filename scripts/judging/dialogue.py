"""Lets an interactor talk to a running solution."""

from __future__ import annotations

import subprocess
import time
from collections import deque
from collections.abc import Sequence

from judging.problem import Helper
from judging.process import Limits, Process, Run, started
from judging.verdicts import WrongAnswer, clipped

LINES_SHOWN = 12
# After a wrong answer, the time a solution gets to show that it was crashing anyway.
GRACE_SECONDS = 0.2


class Dialogue:
    """The interactor's end of the conversation."""

    def __init__(self, process: Process, heard: bytearray) -> None:
        self.process, self.heard = process, heard
        self.log: deque[str] = deque(maxlen=LINES_SHOWN)
        self.starved = False

    def send(self, line: str) -> None:
        self.log.append(f"judge:    {clipped(line)}")
        self.process.unsent += line.encode() + b"\n"
        self.process.feed()

    def receive(self) -> str:
        """The solution's next line that is not blank."""
        line = self.next_line()
        if line is None:
            self.starved = True
            raise WrongAnswer("the solution ended before the dialogue did")
        return line

    def next_line(self) -> str | None:
        searched, running = 0, True
        while running or self.heard:
            end = self.heard.find(b"\n", searched)
            if end < 0 and running:
                searched, running = len(self.heard), self.process.step()
                continue
            end = len(self.heard) if end < 0 else end
            line = self.heard[:end].decode(errors="surrogateescape").strip()
            del self.heard[: end + 1]
            searched = 0
            if line:
                self.log.append(f"solution: {clipped(line)}")
                return line
        return None

    def hang_up(self) -> str | None:
        """Closes the solution's input, and objects if it says any more."""
        self.process.close_input()
        return None if self.next_line() is None else "the solution went on after its last answer"


def converse(
    argv: Sequence[str], limits: Limits, interactor: Helper, given: str
) -> tuple[Run, str | None, str]:
    """The run, the interactor's objection if any, and the end of the dialogue."""
    heard = bytearray()
    with started(argv, limits, subprocess.PIPE, heard.extend) as process:
        dialogue = Dialogue(process, heard)
        objection = interactor.objection("interact", given, dialogue) or dialogue.hang_up()
        # Its input stays open here, so that the judge never causes the crash it reports.
        deadline = time.monotonic() + GRACE_SECONDS
        while time.monotonic() < deadline and not process.exceeded and process.step():
            pass
        finished = process.finish()
    log = ["the end of the dialogue:", *(f"  {line}" for line in dialogue.log)]
    if finished.exceeded == "TLE" and dialogue.starved:
        log.insert(0, "the judge was waiting for a line; is a flush missing?")
    return finished, objection, "\n".join(log)
