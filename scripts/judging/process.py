"""Runs a program under limits, measures it, and leaves none of its processes behind."""

from __future__ import annotations

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO

from judging.build import build, default_compiler, version_of
from judging.verdicts import JudgeError, clipped

MEGABYTE = 1 << 20
STDERR_KEPT = 1 << 16
POLL_SECONDS = 0.05
# For reading what a finished program left in its pipes: a slow judge is not the program's fault.
DRAIN_SECONDS = 5

Sink = Callable[[bytes], object]


@dataclass(frozen=True)
class Limits:
    seconds: float = 2.0
    memory_mb: float = 256.0
    output_mb: float = 64.0


@dataclass(frozen=True)
class Run:
    exceeded: str  # "TLE", "MLE", "OLE" or nothing
    exit_code: int  # negative for a signal
    seconds: float
    cpu_seconds: float
    megabytes: float | None
    stderr: bytes

    def ending(self) -> str:
        """The exit code or the signal, and the end of stderr."""
        how = f"exit code {self.exit_code}"
        if self.exit_code < 0:
            names = {known.value: known.name for known in signal.Signals}
            how = f"killed by {names.get(-self.exit_code, f'signal {-self.exit_code}')}"
        lines = self.stderr.decode(errors="surrogateescape").strip().splitlines()[-5:]
        tails = (line if len(line) <= 200 else "..." + line[-197:] for line in lines)
        return "\n".join([how, *(f"stderr: {clipped(tail)}" for tail in tails)])


@cache
def launcher() -> Path | None:
    source = Path(__file__).with_name("launcher.rs")
    return build(source) if version_of(default_compiler()) else None


def largest_in_group(group: int) -> float:
    """The resident MB of the group's largest process, where /proc tells."""
    pages = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            fields = stat.read_bytes().rpartition(b")")[2].split()
            if int(fields[2]) == group:
                pages = max(pages, int(fields[21]))
    return pages * os.sysconf("SC_PAGE_SIZE") / MEGABYTE


def kill_group(child: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)


class Process:
    """A running program, whose output goes to `sink`. Use `started` to make one."""

    def __init__(
        self, child: subprocess.Popen[bytes], limits: Limits, sink: Sink, report: IO[bytes]
    ) -> None:
        self.child, self.limits, self.sink, self.report = child, limits, sink, report
        self.start = self.last_look = time.monotonic()
        self.exceeded = ""
        self.written = 0
        self.megabytes = 0.0
        self.stderr = b""
        self.unsent = b""
        self.pipes = selectors.PollSelector()
        for pipe in filter(None, (child.stdout, child.stderr)):
            self.pipes.register(pipe, selectors.EVENT_READ)
        if child.stdin:
            os.set_blocking(child.stdin.fileno(), False)

    def step(self) -> bool:
        """Moves what data is ready and enforces the limits. False once the run is over."""
        exited = self.child.poll() is not None
        if exited:
            kill_group(self.child)  # its children could hold the pipes open for ever
        self.feed()
        if self.pipes.get_map():
            ready = self.pipes.select(0 if exited else 0.001 if self.unsent else POLL_SECONDS)
        else:
            ready = []
            with suppress(subprocess.TimeoutExpired):
                self.child.wait(POLL_SECONDS)
        for key, _ in ready:
            self.collect(key)

        now = time.monotonic()
        if now - self.last_look >= POLL_SECONDS and self.limits.memory_mb != float("inf"):
            # Polled, because an address-space limit would hang programs that start threads.
            self.last_look = now
            self.megabytes = max(self.megabytes, largest_in_group(self.child.pid))
        if self.written > self.limits.output_mb * MEGABYTE:
            self.exceeded = "OLE"
        elif self.megabytes > self.limits.memory_mb:
            self.exceeded = "MLE"
        elif now - self.start > self.limits.seconds + (DRAIN_SECONDS if exited else POLL_SECONDS):
            self.exceeded = "TLE"
        return not self.exceeded and (not exited or bool(ready))

    def feed(self) -> None:
        if self.unsent and self.child.stdin:
            try:
                self.unsent = self.unsent[os.write(self.child.stdin.fileno(), self.unsent) :]
            except BlockingIOError:
                pass
            except BrokenPipeError:
                self.unsent = b""

    def close_input(self) -> None:
        """Sends what the program will still take, and drops the rest."""
        while self.unsent and self.step():
            pass
        self.unsent = b""
        if self.child.stdin:
            self.child.stdin.close()

    def collect(self, key: selectors.SelectorKey) -> None:
        data = os.read(key.fd, 1 << 16)
        if not data:
            self.pipes.unregister(key.fileobj)
        elif key.fileobj is self.child.stderr:
            self.stderr = (self.stderr + data)[-STDERR_KEPT:]
        else:
            self.written += len(data)
            self.sink(data)

    def finish(self) -> Run:
        """Ends the program if it still runs, and sums it up."""
        seconds, cpu = time.monotonic() - self.start, 0.0
        own_exit = self.child.poll()
        kill_group(self.child)
        code, megabytes = own_exit or 0, self.megabytes or None
        figures = self.report.read().decode()
        if figures.startswith("error: "):
            raise JudgeError(f"cannot start the solution: {figures.removeprefix('error: ')}")
        if figures:
            status, seconds, cpu, peak = map(float, figures.split())
            code, megabytes = int(status), max(self.megabytes, peak / MEGABYTE)
        exceeded = self.exceeded
        if exceeded != "OLE" and (megabytes or 0) > self.limits.memory_mb:
            exceeded = "MLE"
        elif not exceeded and seconds > self.limits.seconds:
            exceeded = "TLE"
        return Run(exceeded, code, seconds, cpu, megabytes, self.stderr)


@contextmanager
def started(
    argv: Sequence[str],
    limits: Limits,
    stdin: IO[bytes] | int,
    stdout: IO[bytes] | Sink,
    cwd: Path | None = None,
) -> Iterator[Process]:
    """Starts a program in a process group of its own. Output straight to a file has no cap."""
    reading, writing = os.pipe()
    with open(reading, "rb") as report, open(writing, "wb") as launchers_end:
        prefix = [str(launcher()), str(writing)] if launcher() else []
        sink = stdout if callable(stdout) else stdout.write
        with subprocess.Popen(
            [*prefix, *argv],
            stdin=stdin,
            stdout=subprocess.PIPE if callable(stdout) else stdout,
            stderr=subprocess.PIPE,
            start_new_session=True,
            pass_fds=[writing] if prefix else [],
            cwd=cwd,
        ) as child:
            try:
                launchers_end.close()
                yield Process(child, limits, sink, report)
            finally:
                kill_group(child)


def run(
    argv: Sequence[str],
    limits: Limits,
    given: Path,
    output: Path,
    cap: bool = True,
    cwd: Path | None = None,
) -> Run:
    output.unlink(missing_ok=True)  # some file systems write a truncated file to disk on closing
    with given.open("rb") as stdin, output.open("wb") as file:
        stdout: IO[bytes] | Sink = file.write if cap else file
        with started(argv, limits, stdin, stdout, cwd) as process:
            while process.step():
                pass
            return process.finish()
