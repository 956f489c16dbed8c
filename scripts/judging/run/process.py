"""Runs a program under limits, measures it, and leaves none of its processes behind."""

from __future__ import annotations

import math
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from judging.limits import MEGABYTE, Limits
from judging.run import system
from judging.run.child import Launch, Sink, Usage
from judging.run.program import MOST_PROCESSES, Program, Run

STDERR_KEPT = 1 << 16  # at each end
POLL_SECONDS = 0.05
# A longer step means that the judge was suspended, which is not the program's fault.
LONGEST_STEP = 4 * POLL_SECONDS
UNLIMITED = 1 << 62
LARGEST_STACK_MB = 4096


class Output:
    """Counts what a program prints, and keeps both ends of its stderr."""

    def __init__(self, stdout: int | Sink) -> None:
        self.stdout = stdout
        self.stdout_bytes = self.stderr_bytes = 0
        self.head = self.tail = b""

    def take_stdout(self, data: bytes) -> None:
        assert callable(self.stdout)
        self.stdout_bytes += len(data)
        self.stdout(data)

    def take_stderr(self, data: bytes) -> None:
        self.stderr_bytes += len(data)
        room = STDERR_KEPT - len(self.head)
        self.head += data[:room]
        self.tail = (self.tail + data[room:])[-STDERR_KEPT:]

    def stderr(self) -> bytes:
        if self.stderr_bytes <= 2 * STDERR_KEPT:
            return self.head + self.tail
        return self.head + b"\n...\n" + self.tail


class Process:
    """A running program under its limits. Use `started` to make one."""

    def __init__(
        self, child: system.Child, limits: Limits, output: Output, out_of_memory: bytes = b""
    ) -> None:
        self.child, self.limits, self.output = child, limits, output
        self.out_of_memory = out_of_memory
        self.exceeded = ""
        self.wall = 0.0  # the seconds by the clock that it has been charged
        self.megabytes = 0.0
        self.usage = Usage()
        self.last_poll = time.monotonic()

    @property
    def over(self) -> bool:
        return bool(self.exceeded) or self.child.drained

    def poll(self) -> None:
        """Measures it. Memory is polled, since an address-space limit hangs threaded programs."""
        usage = self.child.usage()
        # Waiting for a core is the machine's doing.
        queued = max(0, usage.queued_seconds - self.usage.queued_seconds)
        self.wall = max(0, self.wall - queued)
        self.megabytes = max(self.megabytes, usage.megabytes)
        self.usage, self.last_poll = usage, time.monotonic()

    def bytes_printed(self) -> int:
        if callable(self.output.stdout):
            printed = self.output.stdout_bytes
        else:  # its stdout passes the judge by
            printed = self.usage.written - self.output.stderr_bytes
        if self.limits.stderr_is_output:
            printed += self.output.stderr_bytes
        return printed

    def broken_limit(self) -> str:
        if self.bytes_printed() > self.limits.output_mb * MEGABYTE:
            return "output"
        if self.megabytes > self.limits.memory_mb:
            return "memory"
        if self.usage.processes > MOST_PROCESSES:
            return "processes"
        if self.usage.cpu_seconds > self.limits.seconds + POLL_SECONDS:
            return "cpu"
        if self.wall > self.limits.wall_seconds and not self.child.ended:
            return "wall"
        return ""

    def enforce(self) -> None:
        """Stops it if it has broken a limit."""
        is_benchmark = self.limits.memory_mb == math.inf  # which polling would disturb
        if time.monotonic() - self.last_poll >= POLL_SECONDS and not is_benchmark:
            self.poll()
        self.exceeded = self.broken_limit()
        if self.exceeded:
            self.child.stop()

    def finish(self) -> Run:
        """Ends the program if it still runs, and sums it up."""
        ending = self.child.finish()
        cpu = ending.cpu_seconds or self.usage.cpu_seconds
        megabytes, exceeded = max(self.megabytes, ending.megabytes), self.exceeded
        out_of_heap = self.out_of_memory and self.out_of_memory in self.output.stderr()
        if exceeded == "output" or ending.file_too_large:
            exceeded = "output"
        elif megabytes > self.limits.memory_mb or out_of_heap:
            exceeded = "memory"
        elif cpu > self.limits.seconds:
            exceeded = "cpu"
        return Run(
            self.limits,
            exceeded,
            ending.exit_code,
            ending.crash,
            ending.wall_seconds or self.wall,
            cpu,
            megabytes or None,
            self.output.stderr(),
        )


def step(*processes: Process) -> float:
    """Moves what data is ready, and enforces the limits. Returns the time charged to each.

    The clock runs only in here, so whatever else the judge does costs the programs nothing.
    """
    began = time.monotonic()
    running = [process for process in processes if not process.over]
    system.wait([process.child for process in running], POLL_SECONDS)
    elapsed = min(time.monotonic() - began, LONGEST_STEP)
    for process in running:
        process.wall += elapsed
        process.enforce()
    return elapsed


@contextmanager
def started(
    program: Program, limits: Limits, folder: Path, stdin: int | None, stdout: int | Sink
) -> Iterator[Process]:
    """Starts a program in `folder`, or in its home. With no stdin, it reads what is sent to it."""
    memory_mb = math.ceil(min(limits.memory_mb * program.memory_factor, LARGEST_STACK_MB))
    executable, *arguments = program.argv
    if program.memory_flags:
        arguments = program.memory_flags(memory_mb) + arguments
    file_bytes = int(min(limits.output_mb * MEGABYTE + 1, UNLIMITED))
    output = Output(stdout)
    launch = Launch(
        argv=(executable, *arguments),
        folder=program.home or folder,
        env=program.env,
        sandbox=program.sandbox,
        built_by_us=Path(executable).parent == program.built,
        stack_bytes=memory_mb * MEGABYTE,
        file_bytes=UNLIMITED if program.home else file_bytes,  # a user's command may build things
        stdin=stdin,
        stdout=output.take_stdout if callable(stdout) else stdout,
        stderr=output.take_stderr,
    )
    with system.start(launch) as child:
        yield Process(child, program.allowance(limits), output, program.out_of_memory)


def run(program: Program, limits: Limits, given: Path | None, output: Path) -> Run:
    """Runs a program on an input, in `work_folder(output)`. `output` lies in a scratch folder."""
    output.unlink(missing_ok=True)  # some file systems write a truncated file to disk on closing
    if given and program.sandbox:  # an open file can be opened again for writing, through /proc
        given = Path(shutil.copyfile(given, output.with_suffix(".stdin")))
    folder = program.home or work_folder(output)
    with open(given or os.devnull, "rb", buffering=0) as stdin, output.open("wb") as file:
        # With no limit to keep, the output need not pass through the judge.
        stdout: int | Sink = file.write if limits.output_mb < math.inf else file.fileno()
        with started(program, limits, folder, stdin.fileno(), stdout) as process:
            while not process.over:
                step(process)
            return process.finish()


def work_folder(output: Path) -> Path:
    folder = output.with_suffix(".work")
    folder.mkdir(exist_ok=True)
    return folder
