"""Runs a compiler, tells a compile error from the compiler's own failure, and caches the build."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from judging.build.dependencies import is_reusable
from judging.build.tools import MissingTool
from judging.cache import SEAL, is_intact, seal
from judging.files import remove_tree, retry, scratch_folder
from judging.limits import Limits
from judging.run.process import run, work_folder
from judging.run.program import Program, Run
from judging.verdicts import CompileError, JudgeError

COMPILE_LIMITS = Limits(seconds=60, memory_mb=2048, output_mb=512)
WARNINGS_FILE = ".warnings"
LINES_KEPT = 30
LEAST_FREE_BYTES = 32 << 20  # with less, a failed build may be the disk's fault
INCOMPLETE = re.compile(r"(?m)^error: linker `\S+` not found|^\S+ \S+ error: cannot execute")
# What is said about a place in a source, or quoted from one, may hold any words.
ABOUT_THE_SOURCE = re.compile(
    r"(?m)^.*\n *--> .*|^(?:\s|\d+ +\||\w+Error:).*|^.*(?::\d+[:,]|: In |undefined reference).*"
)
SHORTAGE = re.compile(
    r"(?i)memory exhausted|out of memory|cannot allocate memory|insufficient memory"
    r"|OutOfMemoryError|memory allocation of|could not (reserve|allocate)|signal terminated program"
    r"|terminated with signal|no space left|quota exceeded|temporarily unavailable|LNK1318"
)
# The linker gives its reason first, and "error" only in its last line.
FIRST_ERROR = re.compile(
    r"(?ms)^error.*|^[^\n]*(: (fatal )?error|undefined reference|multiple definition|relocation).*"
)
OBJECT_OFFSET = re.compile(r"\(\.[\w.$]+\+0x\w+\):")


class CompilerStopped(CompileError):
    """The compiler broke a limit, and would do so again under another dialect."""


def is_disk_full(folder: Path) -> bool:
    places = folder, tempfile.gettempdir()
    return any(shutil.disk_usage(place).free < LEAST_FREE_BYTES for place in places)


def compile_error_in(finished: Run, message: str, folder: Path) -> str:
    """The part of a failed compiler's message to show. It raises if the machine is to blame."""
    if is_disk_full(folder):
        raise JudgeError("the compiler failed, and the disk is nearly full")
    if finished.exceeded not in ("", "wall"):
        raise CompilerStopped(f"the compiler was stopped: {finished.ending()}")
    if INCOMPLETE.search(message):
        lacking = "Visual Studio's C++ Build Tools" if "`link.exe`" in message else "gcc and g++"
        raise MissingTool(f"the compiler is incomplete; install {lacking}\n{message}")
    if finished.exceeded or finished.crash or SHORTAGE.search(ABOUT_THE_SOURCE.sub("", message)):
        raise finished.failure("the compiler, for no fault of the source,")
    if first_error := FIRST_ERROR.search(message):
        message = first_error[0]
    elif last_line := re.search(
        r"(?m)(?<=\n)\w+Error: .*\n?", message
    ):  # as Python and Node put it
        message = f"{last_line[0].strip()}\n{message.replace(last_line[0], '')}"
    lines = OBJECT_OFFSET.sub("", message).splitlines()
    return "\n".join(line[:200] for line in lines[:LINES_KEPT]) or "the compiler failed"


def compile_into(built: Path, compiler: Program, files: Mapping[str, bytes]) -> None:
    """A build that fails is not kept, since what it lacked may be there the next time."""
    with scratch_folder(built.parent) as scratch:
        output = scratch / "compiler"
        folder = work_folder(output)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        finished = run(compiler, COMPILE_LIMITS, None, output)
        message = (finished.stderr or output.read_bytes()).decode(errors="replace")
        if not finished.clean:
            raise CompileError(compile_error_in(finished, message, folder))
        (folder / WARNINGS_FILE).write_text(message, "utf-8")
        seal(folder)
        # Another judge may be running the one that is there, so an equal one stays.
        is_equal = is_intact(built) and (built / SEAL).read_bytes() == (folder / SEAL).read_bytes()
        if built.exists() and not (is_equal or is_reusable(built)):
            remove_tree(built)

        def publish() -> None:
            """By a rename, so that a second judge never starts a half-written program."""
            if not built.exists():
                folder.rename(built)

        with suppress(OSError):
            retry(publish)
        if not built.exists():
            raise JudgeError(f"cannot keep the build in {built}")
