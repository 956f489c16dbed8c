"""Builds one file alone, as a judge would, and keeps the result."""

from __future__ import annotations

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from judging.paths import CACHE
from judging.verdicts import CompileError, JudgeError

COMPILE_SECONDS = 120


def default_compiler() -> str:
    return os.environ.get("RUSTC", "rustc")


@cache
def version_of(compiler: str) -> str:
    """The line that `rustc -V` prints, or nothing if that compiler does not run."""
    try:
        return subprocess.run([compiler, "-V"], capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""


def build(source: Path, flags: Sequence[str] = ("-O",), compiler: str | None = None) -> Path:
    compiler = compiler or default_compiler()
    if not version_of(compiler):
        raise JudgeError(f"cannot run {compiler}; install Rust, or name the compiler in RUSTC")
    code = source.read_bytes()
    name = re.sub(r"\W", "_", source.stem, flags=re.ASCII)
    key = hashlib.sha256(repr((version_of(compiler), list(flags))).encode() + code).hexdigest()
    program = CACHE / "bin" / f"{name}-{key[:16]}"
    if program.exists():
        return program

    program.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=program.parent) as empty:
        copy, built = Path(empty, f"{name}.rs"), Path(empty, "program")
        copy.write_bytes(code)
        command = [compiler, *flags, f"--remap-path-prefix={empty}=", str(copy), "-o", str(built)]
        try:
            compiled = subprocess.run(command, capture_output=True, timeout=COMPILE_SECONDS)
        except subprocess.TimeoutExpired:
            raise CompileError(f"the compiler ran for over {COMPILE_SECONDS} s") from None
        if compiled.returncode != 0:
            message = compiled.stderr.decode(errors="replace")
            from_first_error = re.search(r"^error.*", message, flags=re.MULTILINE | re.DOTALL)
            lines = (from_first_error[0] if from_first_error else message).splitlines()
            raise CompileError("\n".join(line[:200] for line in lines[:30]))
        # A rename, so that a second judge never starts a half-written program.
        built.replace(program)
    return program


def build_submission(source: Path) -> Path:
    """Builds a user's file under the first edition that takes it; most judges use 2021."""
    errors = []
    for edition in ("2021", "2024", "2015"):
        try:
            return build(source, ("-O", "--edition", edition))
        except CompileError as error:
            errors.append(error)
    raise errors[0]


def parse_command(command: str) -> list[str]:
    """Leaves the shell out where it can, since a shell hides the signal that ended a program."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise JudgeError(f"cannot read the command {command!r}: {error}") from None
    unquoted = re.sub(r"""'[^']*'|"(?:[^"$`\\]|\\.)*"|\\.""", "", command)
    if re.search(r"[|&;<>()$`*?~\n]|^\s*(\w+=|exec |exit )", unquoted):
        return ["sh", "-c", command]
    if not words or not shutil.which(words[0]):
        raise JudgeError(f"cannot run {command!r}: no such program, or it is not executable")
    return words


def user_program(solution: Path | None, command: str | None) -> list[str] | None:
    """The program that --solution or --command names, if either is given."""
    if solution is not None:
        if solution.suffix != ".rs":
            raise JudgeError(f"{solution} is not a .rs file; use --command for other languages")
        return [str(build_submission(solution))]
    return None if command is None else parse_command(command)
