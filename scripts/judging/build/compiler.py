"""Runs a compiler, tells a compile error from the compiler's own failure, and caches the build."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from judging.build.tools import MissingTool
from judging.files import retry, scratch_folder
from judging.limits import Limits
from judging.run.process import run, work_folder
from judging.run.program import Program, Run
from judging.verdicts import CompileError, JudgeError

COMPILE_LIMITS = Limits(seconds=60, memory_mb=2048, output_mb=512)
CACHE_LAYOUT = 2  # raise it when what an earlier release kept must not be believed
ERROR_FILE, WARNINGS_FILE = ".refusal", ".warnings"
LINES_KEPT = 30
INCOMPLETE = re.compile(r"(?m)^error: linker `\S+` not found|^\S+ \S+ error: cannot execute")
MACHINE_FAULT = re.compile(
    r"(?i)memory exhausted|out of memory|cannot allocate|insufficient memory|OutOfMemoryError"
    r"|memory allocation of|could not (reserve|allocate)|error while loading shared librar"
    r"|signal terminated program|terminated with signal|internal compiler error|bad_alloc"
    r"|no space left|quota exceeded|too many open files|temporarily unavailable|input/output error"
    r"|cannot create temporary file|LNK1318"
)
# The linker gives its reason first, and "error" only in its last line.
FIRST_ERROR = re.compile(
    r"(?ms)^error.*|^[^\n]*(: (fatal )?error|undefined reference|multiple definition|relocation).*"
)
OBJECT_OFFSET = re.compile(r"\(\.[\w.$]+\+0x\w+\):")


class CompilerStopped(CompileError):
    """The compiler broke a limit, and would do so again under another dialect."""


def compile_error_in(finished: Run, message: str) -> str:
    """The part of a failed compiler's message to show. It raises unless the source is to blame."""
    if finished.exceeded not in ("", "wall"):
        raise CompilerStopped(f"the compiler was stopped: {finished.ending()}")
    if INCOMPLETE.search(message):
        lacking = "Visual Studio's C++ Build Tools" if "`link.exe`" in message else "gcc and g++"
        raise MissingTool(f"the compiler is incomplete; install {lacking}\n{message}")
    # The source's own words are quoted in indented lines, and say nothing about the machine.
    unquoted = "\n".join(re.findall(r"(?m)^(?!\s|\d+ +\||.*(?:warning|#error)).*", message))
    if finished.exceeded or finished.crash or MACHINE_FAULT.search(unquoted):
        raise finished.failure("the compiler, for no fault of the source,")
    if first_error := FIRST_ERROR.search(message):
        message = first_error[0]
    lines = OBJECT_OFFSET.sub("", message).splitlines()
    return "\n".join(line[:200] for line in lines[:LINES_KEPT]) or "the compiler failed"


def compile_into(
    built: Path, compiler: Program, files: Mapping[str, bytes], keeps_errors: bool = True
) -> None:
    with scratch_folder(built.parent) as scratch:
        output = scratch / "compiler"
        folder = work_folder(output)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        finished = run(compiler, COMPILE_LIMITS, None, output)
        message = (finished.stderr or output.read_bytes()).decode(errors="replace")
        if not finished.clean:
            error = compile_error_in(finished, message)
            if not (keeps_errors and any(PurePosixPath(name).name in error for name in files)):
                raise CompileError(error)  # not cached, since it may say nothing about the source
            (folder / ERROR_FILE).write_text(error, "utf-8")
        elif message:
            (folder / WARNINGS_FILE).write_text(message, "utf-8")

        def publish() -> None:
            """By a rename, so that a second judge never starts a half-written program."""
            if not built.exists():
                folder.rename(built)

        with suppress(OSError):
            retry(publish)
        if not built.exists():
            raise JudgeError(f"cannot keep the build in {built}")


def compile_once(built: Path, compiler: Program, files: Mapping[str, bytes]) -> str:
    """Compiles into `built` unless that is done, and returns the compiler's warnings."""
    if not built.exists():
        compile_into(built, compiler, files)
    if (built / ERROR_FILE).exists():
        raise CompileError((built / ERROR_FILE).read_text("utf-8"))
    if (built / WARNINGS_FILE).exists():
        return (built / WARNINGS_FILE).read_text("utf-8")
    return ""
