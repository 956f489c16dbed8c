"""What each side of Run, Unix or Windows, takes and gives when it starts a program."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from judging.run.sandbox import Sandbox

Sink = Callable[[bytes], object]


@dataclass(frozen=True)
class Launch:
    """How to start a program."""

    argv: tuple[str, ...]
    folder: Path
    env: Mapping[str, str] | None
    sandbox: Sandbox | None
    built_by_us: bool  # whether argv[0] is a compiler's output in our cache
    stack_bytes: int
    file_bytes: int  # the largest file that it may write
    stdin: int | None  # an open file; without one, it reads what `send` is given
    stdout: int | Sink
    stderr: Sink


class Usage(NamedTuple):
    """What a program and its descendants have used so far. What cannot be seen is 0."""

    cpu_seconds: float = 0.0
    megabytes: float = 0.0  # of the largest process
    processes: int = 0
    written: int = 0  # bytes, to any file or pipe
    transfers: int = 0  # calls that read or write
    queued_seconds: float = 0.0  # spent ready to run, with no core free


class Ending(NamedTuple):
    """How a program ended, and what it cost. What was not measured is 0."""

    exit_code: int
    crash: str  # how the system ended it, if it did
    wall_seconds: float
    cpu_seconds: float
    megabytes: float
    file_too_large: bool = False


class Child(Protocol):
    """A started program. Its output reaches the sinks during the system's `wait`."""

    @property
    def ended(self) -> bool: ...

    @property
    def drained(self) -> bool:
        """Whether it has ended, and all of its output is delivered."""

    def send(self, data: bytes) -> None:
        """Queues data for its input, and never blocks."""

    def close_input(self) -> None:
        """Ends its input, once all that was sent is delivered."""

    def usage(self) -> Usage: ...

    def busy(self) -> bool:
        """Whether it computes or sleeps, as opposed to waiting for a pipe."""

    def stop(self) -> None: ...

    def finish(self) -> Ending:
        """Ends all of its processes, and waits for that."""
