"""Runs a program under limits, measures it, and leaves none of its processes behind."""

from __future__ import annotations

import math
import os
import select
import shutil
import signal
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, NamedTuple

from judging.run.launcher import Launcher, launcher_for
from judging.run.sandbox import Sandbox
from judging.run.tree import descendants, is_busy
from judging.verdicts import JudgeError, clipped

MEGABYTE = 1 << 20
STDERR_KEPT = 1 << 16
POLL_SECONDS = 0.05
# A longer step means that the judge was suspended, which is not the program's fault.
LONGEST_STEP = 4 * POLL_SECONDS
MOST_PROCESSES = 256
UNLIMITED = 1 << 62

Sink = Callable[[bytes], object]


@dataclass(frozen=True)
class Program:
    argv: tuple[str, ...]  # for a language, MEMORY_MB and STACK_KB in it stand for the limit
    language: str = ""
    runtime_mb: float = 0  # what the language's own machinery may take beyond the limit
    note: str = ""  # what the user should know about its build
    home: Path | None = None  # where a user's command runs; all else runs in a scratch folder
    env: Mapping[str, str] | None = None
    sandbox: Sandbox | None = None

    def with_args(self, *args: object) -> Program:
        return replace(self, argv=(*self.argv, *map(str, args)))


@dataclass(frozen=True)
class Limits:
    seconds: float = 2.0
    memory_mb: float = 256.0
    output_mb: float = 64.0
    language_seconds: Mapping[str, float] = field(default_factory=dict)

    @property
    def wall_seconds(self) -> float:
        return 2 * self.seconds + 1

    def given_to(self, program: Program) -> Limits:
        seconds = self.language_seconds.get(program.language, self.seconds)
        return Limits(seconds, self.memory_mb + program.runtime_mb, self.output_mb)


HELPER_LIMITS = Limits(seconds=150, memory_mb=4096, output_mb=1024)


@dataclass(frozen=True)
class Run:
    limits: Limits
    exceeded: str  # "output", "memory", "processes", "cpu", "wall" or nothing
    exit_code: int  # negative for a signal
    wall_seconds: float
    cpu_seconds: float
    megabytes: float | None
    stderr: bytes

    @property
    def clean(self) -> bool:
        return not self.exceeded and self.exit_code == 0

    def stderr_tail(self) -> list[str]:
        lines = self.stderr.decode(errors="surrogateescape").strip().splitlines()[-5:]
        tails = (line if len(line) <= 200 else "..." + line[-197:] for line in lines)
        return [f"stderr: {clipped(tail)}" for tail in tails]

    def ending(self) -> str:
        """The limit that it broke, or its exit code or signal."""
        limits = self.limits
        if self.exceeded:
            return {
                "output": f"over the limit of {limits.output_mb:g} MB of output",
                "memory": f"over the limit of {limits.memory_mb:g} MB of memory",
                "processes": f"over the limit of {MOST_PROCESSES} processes",
                "cpu": f"over the limit of {limits.seconds:g} s",
                "wall": f"still not finished after {limits.wall_seconds:g} s by the clock",
            }[self.exceeded]
        if self.exit_code >= 0:
            return f"exit code {self.exit_code}"
        names = {known.value: known.name for known in signal.Signals}
        return f"killed by {names.get(-self.exit_code, f'signal {-self.exit_code}')}"

    def failure(self, who: str) -> JudgeError:
        return JudgeError("\n".join([f"{who} failed: {self.ending()}", *self.stderr_tail()]))


class Pipes(NamedTuple):
    """The judge's ends. There is none where the program has a file."""

    stdin: IO[bytes] | None
    stdout: IO[bytes] | None
    stderr: IO[bytes] | None


class Process:
    """A running program, whose output goes to `sink`. Use `started` to make one."""

    def __init__(
        self, launcher: Launcher, leash: socket.socket, pipes: Pipes, limits: Limits, sink: Sink
    ) -> None:
        self.launcher, self.leash, self.pipes = launcher, leash, pipes
        self.limits, self.sink = limits, sink
        self.exceeded = ""
        self.written = 0
        self.wall = self.cpu = self.megabytes = 0.0
        self.last_look = time.monotonic()
        self.stderr = self.report = b""
        self.unsent = bytearray()
        self.input_ends = False
        self.readers = {pipe.fileno(): pipe for pipe in (pipes.stdout, pipes.stderr, leash) if pipe}
        if pipes.stdin:
            os.set_blocking(pipes.stdin.fileno(), False)

    @property
    def over(self) -> bool:
        return bool(self.exceeded) or not self.readers

    @property
    def silent(self) -> bool:
        """Whether it can print no more."""
        return self.over or self.pipes.stdout not in self.readers.values()

    def busy(self) -> bool:
        family = [
            self.launcher.child.pid,
            *(sample.pid for sample in descendants(self.launcher.child.pid)),
        ]
        return any(map(is_busy, family))

    def send(self, data: bytes) -> None:
        self.unsent += data
        self.feed()

    def close_input(self) -> None:
        """Takes effect once all that was sent is delivered."""
        self.input_ends = True
        self.feed()

    def feed(self) -> None:
        stdin = self.pipes.stdin
        if stdin is None or stdin.closed:
            return self.unsent.clear()
        try:
            del self.unsent[: os.write(stdin.fileno(), self.unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self.unsent.clear()
        if self.input_ends and not self.unsent:
            stdin.close()

    def collect(self, fd: int) -> None:
        pipe, data = self.readers[fd], os.read(fd, 1 << 16)
        if not data:
            del self.readers[fd]
        elif pipe is self.leash:
            self.report += data
        elif pipe is self.pipes.stderr:
            self.stderr = (self.stderr + data)[-STDERR_KEPT:]
        else:
            self.written += len(data)
            self.sink(data)

    def enforce(self) -> None:
        limits, family = self.limits, []
        if time.monotonic() - self.last_look >= POLL_SECONDS and limits.memory_mb < math.inf:
            # Polled, because an address-space limit would hang programs that start threads.
            family = self.launcher.family()
            self.last_look = time.monotonic()
            self.cpu = sum(sample.cpu_seconds for sample in family)
            self.megabytes = max([self.megabytes, *(sample.megabytes for sample in family)])
        breaches = {
            "output": self.written > limits.output_mb * MEGABYTE,
            "memory": self.megabytes > limits.memory_mb,
            "processes": len(family) > MOST_PROCESSES,
            "cpu": self.cpu > limits.seconds + POLL_SECONDS,
            "wall": self.wall > limits.wall_seconds and not self.report,
        }
        self.exceeded = next((limit for limit, broken in breaches.items() if broken), "")
        if self.exceeded:
            self.stop()

    def stop(self) -> None:
        with suppress(OSError):
            self.leash.shutdown(socket.SHUT_WR)

    def finish(self) -> Run:
        """Ends the program if it still runs, and sums it up."""
        self.stop()
        while data := self.leash.recv(256):
            self.report += data
        code, wall, cpu, peak = 0, self.wall, self.cpu, 0.0
        if self.report.startswith(b"error: "):
            raise JudgeError(f"cannot start the program: {self.report[7:].decode()}")
        if self.report:
            status, wall, cpu, peak = map(float, self.report.split())
            code = int(status)
        else:
            code, complaint = self.launcher.close()
            if code >= 0:  # a signal is the program's doing
                raise JudgeError(f"cannot start the program: {complaint}")
        megabytes, exceeded = max(self.megabytes, peak / MEGABYTE), self.exceeded
        if exceeded == "output" or code == -signal.SIGXFSZ:
            exceeded = "output"
        elif megabytes > self.limits.memory_mb:
            exceeded = "memory"
        elif cpu > self.limits.seconds:
            exceeded = "cpu"
        return Run(self.limits, exceeded, code, wall, cpu, megabytes or None, self.stderr)


def step(*processes: Process) -> float:
    """Moves what data is ready, and enforces the limits. Returns the time charged to each.

    The clock runs only in here, so whatever else the judge does costs the programs nothing.
    """
    began, poller = time.monotonic(), select.poll()
    running = [process for process in processes if not process.over]
    for process in running:
        for fd in process.readers:
            poller.register(fd, select.POLLIN)
        if process.unsent and process.pipes.stdin:
            poller.register(process.pipes.stdin, select.POLLOUT)
    ready = {fd for fd, _ in poller.poll(1000 * POLL_SECONDS)}
    for process in running:
        if process.leash not in process.readers.values() and ready.isdisjoint(process.readers):
            process.readers.clear()  # it has ended, and only a stranger holds its pipes open
        for fd in ready & process.readers.keys():
            process.collect(fd)
        if process.unsent:
            process.feed()
    elapsed = min(time.monotonic() - began, LONGEST_STEP)
    for process in running:
        process.wall += elapsed
        process.enforce()
    return elapsed


@contextmanager
def started(
    program: Program,
    limits: Limits,
    folder: Path,
    stdin: IO[bytes] | None,
    stdout: IO[bytes] | Sink,
) -> Iterator[Process]:
    """Starts a program in `folder`, or in its home. With no stdin, it gets a pipe.

    Output straight to a file has no cap.
    """
    stack_mb = math.ceil(min(limits.memory_mb, 4096))
    sizes = {"MEMORY_MB": stack_mb, "STACK_KB": min(stack_mb, 1024) * 1000}
    argv = list(program.argv)
    for name, size in sizes.items() if program.language else ():
        argv = [word.replace(name, str(size)) if word[0:1] == "-" else word for word in argv]
    limits = limits.given_to(program)
    file_bytes = UNLIMITED if program.home else min(limits.output_mb * MEGABYTE + 1, UNLIMITED)
    args = str(stack_mb * MEGABYTE), str(int(file_bytes)), *argv
    launcher = launcher_for(args, program.home or folder, program.env, program.sandbox)

    leash, launchers_end = socket.socketpair()
    with ExitStack() as ours:
        ours.enter_context(leash)
        with ExitStack() as theirs:
            files = [theirs.enter_context(launchers_end).fileno()]
            ends: list[IO[bytes] | None] = []
            for file, mode in (
                (stdin, "wb"),
                (None if callable(stdout) else stdout, "rb"),
                (None, "rb"),
            ):
                if file:
                    files.append(file.fileno())
                    ends.append(None)
                else:
                    near, far = os.pipe()[:: 1 if mode == "rb" else -1]
                    theirs.callback(os.close, far)
                    files.append(far)
                    ends.append(ours.enter_context(open(near, mode, buffering=0)))
            launcher.start(files)
        try:
            yield Process(
                launcher, leash, Pipes(*ends), limits, stdout if callable(stdout) else stdout.write
            )
        except BaseException:
            leash.close()
            launcher.close()  # waits, so that nothing still runs when the scratch folder goes
            raise


def run(
    program: Program, limits: Limits, given: Path | None, output: Path, cap: bool = True
) -> Run:
    """`output` must lie in a scratch folder; the program works in `work_folder(output)`."""
    output.unlink(missing_ok=True)  # some file systems write a truncated file to disk on closing
    if given and program.sandbox:  # an open file can be opened again for writing, through /proc
        given = Path(shutil.copyfile(given, output.with_suffix(".stdin")))
    folder = program.home or work_folder(output)
    with open(given or os.devnull, "rb", buffering=0) as stdin, output.open("wb") as file:
        stdout: IO[bytes] | Sink = file.write if cap else file
        with started(program, limits, folder, stdin, stdout) as process:
            while not process.over:
                step(process)
            return process.finish()


def work_folder(output: Path) -> Path:
    folder = output.with_suffix(".work")
    folder.mkdir(exist_ok=True)
    return folder
