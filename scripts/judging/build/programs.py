"""Builds a source as a judge would, alone in an empty folder, and keeps the result."""

from __future__ import annotations

import hashlib
import os
import re
import shlex
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from judging.build.languages import (
    LANGUAGES,
    Language,
    MissingTool,
    languages_of,
    tools_of,
    version_of,
)
from judging.load.encoding import source_text
from judging.paths import cache_folder, scratch_folder, shown
from judging.run.process import Limits, Program, run, work_folder
from judging.run.sandbox import WORK, Sandbox
from judging.verdicts import CompileError, JudgeError

COMPILE_LIMITS = Limits(seconds=60, memory_mb=2048, output_mb=512)
LARGEST_SOURCE = 16 << 20
TOOLCHAIN_PARTS = ("bin", "lib", "lib64", "libexec", "include", "conf", "*-linux-*", "pyvenv.cfg")
ERROR_FILE = ".refused"


class CompilerStopped(CompileError):
    """It broke a limit, and would do so again under another dialect."""


def build(source: Path, sandbox: Sandbox | None = None, companions: Sequence[Path] = ()) -> Program:
    """`source` is a file or a folder. `companions` are files that it may include or import."""
    if source.is_dir():
        companions = [*companions, *(path for path in sorted(source.iterdir()) if path.is_file())]
        source = entry_file(source)
    if not languages_of(source):
        known = " ".join(language.suffixes.split()[0] for language in LANGUAGES)
        raise JudgeError(f"{shown(source)} is none of {known}; use --command for other languages")
    if source.stat().st_size > LARGEST_SOURCE:
        raise CompileError("the file is over 16 MB")
    code = source_text(source).encode(errors="replace")
    files = {path.name: path.read_bytes() for path in companions if path != source}
    errors = []
    for language in languages_of(source):
        refused: list[str] = []
        for dialect in language.dialects:
            try:
                return build_as(language, dialect, source.stem, code, files, sandbox, refused)
            except CompilerStopped:
                raise
            except CompileError as error:
                # A compiler too old for the dialect has said nothing about the file.
                if not re.search(r"--edition|is unstable|option .-std=", str(error)[:200]):
                    errors.append(error)
                refused.append(dialect)
    raise errors[0] if errors else CompileError("the compiler knows none of the dialects")


def can_build(source: Path) -> bool:
    if source.is_dir():
        return any(path.is_file() and can_build(path) for path in source.iterdir())
    with source.open("rb") as file:
        return bool(languages_of(source)) and not re.match(rb"#!.*python2", file.readline(200))


def entry_file(folder: Path) -> Path:
    sources = [path for path in sorted(folder.iterdir()) if path.is_file() and languages_of(path)]
    if not sources:
        raise JudgeError(f"{shown(folder)} holds no source in a language that the judge builds")
    starts = re.compile(r"\bmain\s*\(|__main__")
    return max(
        sources,
        key=lambda path: ("main" in path.stem.lower(), bool(starts.search(source_text(path)))),
    )


def build_as(
    language: Language,
    dialect: str,
    stem: str,
    code: bytes,
    companions: Mapping[str, bytes],
    sandbox: Sandbox | None = None,
    refused: Sequence[str] = (),
) -> Program:
    tools = tools_of(language)
    stem = language.stem_of(code.decode()) if language.stem_of else re.sub(r"(?a)\W", "_", stem)
    file = language.file.format(stem=stem, dialect=dialect)
    words = {**tools, "dialect": dialect, "file": file}
    others = [f"./{name}" for name in companions if language in languages_of(Path(name))]
    command = expand(language.compile, words, others)
    files = {**companions, file: code}
    # The sandbox is in the key, since a build outside it could include files that are hidden.
    recipe = command, [version_of(tool) for tool in tools.values()], files, bool(sandbox)
    built = cache_folder("programs") / hashlib.sha256(ascii(recipe).encode()).hexdigest()[:24]
    sandbox = sandbox and with_toolchain(sandbox, language)
    env = environment(sandbox)
    if not built.exists():
        compile_into(built, Program(command, env=env, sandbox=sandbox), files)
    if (built / ERROR_FILE).exists():
        raise CompileError((built / ERROR_FILE).read_text("utf-8"))

    entry = language.entry_of(built, stem) if language.entry_of else ""
    argv = expand(language.run, {**words, "built": str(built), "entry": entry})
    note = f"built with {language.dialect_word} {dialect}, since it fails with {', '.join(refused)}"
    sandbox = sandbox and sandbox.showing(built)
    return Program(
        argv, language.name, language.runtime_mb, note * bool(refused), None, env, sandbox
    )


def expand(command: str, words: Mapping[str, str], others: Sequence[str] = ()) -> tuple[str, ...]:
    parts = (others if word == "{others}" else [word.format(**words)] for word in command.split())
    return tuple(word for part in parts for word in part)


def environment(sandbox: Sandbox | None) -> dict[str, str]:
    private = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": WORK, "TMPDIR": WORK}
    return {**(private if sandbox else os.environ), "ONLINE_JUDGE": "true", "LC_ALL": "C.UTF-8"}


@cache
def with_toolchain(sandbox: Sandbox, language: Language) -> Sandbox:
    """Shows only the parts of each installation that run it: its root may be the home folder."""
    tools = [Path(tool) for tool in tools_of(language).values()]
    roots = {path.parent.parent for tool in tools for path in (tool, tool.resolve())}
    parts = [path for root in roots for part in TOOLCHAIN_PARTS for path in root.glob(part)]
    sandbox = sandbox.showing(*filter(Path.exists, parts))
    with scratch_folder() as scratch:
        trial = Program((str(tools[0]), "--version"), env=environment(sandbox), sandbox=sandbox)
        if not (finished := run(trial, COMPILE_LIMITS, None, scratch / "version")).clean:
            raise finished.failure(f"{tools[0]}, inside the sandbox,")
    return sandbox


def compile_into(built: Path, compiler: Program, files: Mapping[str, bytes]) -> None:
    """Leaves the program in `built`, or the compiler's refusal."""
    with scratch_folder(built.parent) as scratch:
        output = scratch / "compiler"
        folder = work_folder(output)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        # The first errors matter, and a run keeps only the end of stderr.
        merged = ("/bin/sh", "-c", 'exec "$@" 2>&1', "sh", *compiler.argv)
        finished = run(replace(compiler, argv=merged), COMPILE_LIMITS, None, output)
        if finished.exceeded or finished.exit_code < 0:
            raise CompilerStopped(f"the compiler was stopped: {finished.ending()}")
        if finished.exit_code != 0:
            with output.open(encoding="utf-8", errors="replace") as file:
                message = file.read(1 << 20)
            if re.search(
                r"(?m)^error: linker `\S+` not found|^\S+ \S+ error: cannot execute", message
            ):
                raise MissingTool(f"the compiler is incomplete; install gcc and g++\n{message}")
            first_error = re.search(r"(?ms)^error.*|^[^\n]*: (fatal )?error.*", message)
            lines = (first_error[0] if first_error else message).splitlines()[:30]
            refusal = "\n".join(line[:200] for line in lines) or "the compiler failed"
            if re.search(r"(?m)No space left on device( \(os error 28\))?$", message):
                raise JudgeError(f"the disk is full:\n{refusal}")
            (folder / ERROR_FILE).write_text(refusal, "utf-8")
        # A rename, so that a second judge never starts a half-written program.
        with suppress(OSError):
            folder.rename(built)


def build_helper(role: str, source: Path, headers: Sequence[Path] = ()) -> Program:
    """A checker, an interactor or the like, which may use the headers and modules beside it."""
    suffixes = {".h", ".hpp"} | ({source.suffix} & {".py", ".rs", ".js", ".mjs", ".cjs"})
    beside = [path for path in sorted(source.parent.iterdir()) if path.suffix in suffixes]
    try:
        return build(source, companions=[*headers, *filter(Path.is_file, beside)])
    except CompileError as error:
        advice = "\nput testlib.h beside it" * ("testlib.h: No such file" in str(error))
        raise JudgeError(f"the {role} {shown(source)} does not build:\n{error}{advice}") from None


def command_program(command: str) -> Program:
    """Leaves the shell out where it can, since a shell hides the signal that ended a program."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise JudgeError(f"cannot read the command {command!r}: {error}") from None
    unquoted = re.sub(r"""'[^']*'|"(?:[^"$`\\]|\\.)*"|\\.""", "", command)
    if re.search(r"[|&;<>()$`*?~\n]|^\s*(\w+=|exec |exit )", unquoted):
        words = ["sh", "-c", command]
    elif not words or not shutil.which(words[0]):
        raise JudgeError(f"cannot run {command!r}: no such program, or it is not executable")
    return Program(tuple(words), home=Path.cwd())


def submitted_program(
    solution: Path | None, command: str | None, sandbox: Sandbox | None = None
) -> Program | None:
    """The program that --solution or --command names, if either is given."""
    if solution is not None:
        return build(solution, sandbox)
    if command is not None and sandbox:
        raise JudgeError("--sandbox takes --solution: a command's files are not known")
    return None if command is None else command_program(command)
