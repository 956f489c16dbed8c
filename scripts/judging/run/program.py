"""What Run takes, and what it gives."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from judging.limits import Limits
from judging.run.crashes import crash_report, first_lines, places
from judging.run.sandbox import Sandbox
from judging.verdicts import JudgeError, clipped

MOST_PROCESSES = 256


@dataclass(frozen=True)
class Program:
    """Something that can be run."""

    argv: tuple[str, ...]
    home: Path | None = None  # where a user's command runs; all else runs in a scratch folder
    env: Mapping[str, str] | None = None
    sandbox: Sandbox | None = None
    # From its language.
    language: str = ""
    runtime_mb: float = 0  # what the runtime may take beyond the limit
    memory_flags: Callable[[int], list[str]] | None = None  # tell the runtime the limit, in MB
    out_of_memory: bytes = b""  # what the runtime says when it meets the limit
    # From its build.
    built: Path | None = None  # the folder that holds its sources, and what was made of them
    inputs: tuple[Path, ...] = ()  # the user's files that went into it
    built_name: str = ""  # of its main file in there
    source_name: str = ""  # the user's name for that file
    note: str = ""  # what the user should know about the build
    warnings: str = ""  # the compiler's
    time_factor: float = 1  # on the limit
    memory_factor: float = 1

    def with_args(self, *args: object) -> Program:
        return replace(self, argv=(*self.argv, *map(str, args)))

    def allowance(self, limits: Limits) -> Limits:
        """The limits as they apply to its language."""
        seconds = limits.language_seconds.get(self.language, limits.seconds) * self.time_factor
        memory_mb = limits.memory_mb * self.memory_factor + self.runtime_mb
        return replace(limits, seconds=seconds, memory_mb=memory_mb)

    def faulty_line(self, stderr: bytes) -> list[str]:
        """The line of its own sources that a crash's report names, if there is one."""
        if self.built is None:
            return []
        for name, number in places(stderr):
            for source in self.built.rglob("*"):
                if source.name != name or source.is_symlink():
                    continue
                lines = source.read_bytes().decode(errors="replace").split("\n")
                if 0 < number <= len(lines):
                    file = self.source_name if name == self.built_name else name
                    return [f"{file}, line {number}: {clipped(lines[number - 1].strip())}"]
        return []


@dataclass(frozen=True)
class Run:
    """A finished run of a program."""

    limits: Limits
    exceeded: str  # "output", "memory", "processes", "cpu", "wall" or nothing
    exit_code: int
    crash: str  # how the system ended it, if it did
    wall_seconds: float
    cpu_seconds: float
    megabytes: float | None
    stderr: bytes  # without its middle, if it is long

    @property
    def clean(self) -> bool:
        return not self.exceeded and self.exit_code == 0

    @property
    def may_be_the_machine(self) -> bool:
        """Whether it ran out of time by the clock alone, or got a signal from outside."""
        is_killed = self.crash.endswith(("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"))
        return self.exceeded == "wall" or (not self.exceeded and is_killed)

    def stderr_excerpt(self) -> list[str]:
        lines = first_lines(self.stderr) if self.clean else crash_report(self.stderr)
        short = (line if len(line) <= 200 else f"{line[:100]}...{line[-97:]}" for line in lines)
        return [f"stderr: {clipped(line)}" for line in short]

    def ending(self) -> str:
        """The limit that it broke, or else how it ended."""
        limits = self.limits
        return {
            "output": f"over the limit of {limits.output_mb:g} MB of output",
            "memory": f"over the limit of {limits.memory_mb:g} MB of memory",
            "processes": f"over the limit of {MOST_PROCESSES} processes",
            "cpu": f"over the limit of {limits.seconds:g} s",
            "wall": f"still not finished after {limits.wall_seconds:g} s by the clock",
            "": self.crash or f"exit code {self.exit_code}",
        }[self.exceeded]

    def failure(self, who: str) -> JudgeError:
        """The error to raise if this was a run of one of the judge's own programs."""
        return JudgeError("\n".join([f"{who} failed: {self.ending()}", *self.stderr_excerpt()]))
