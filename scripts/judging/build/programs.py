"""Builds a source as a judge would, alone in an empty folder, and keeps the result."""

from __future__ import annotations

import hashlib
import os
import posixpath
import re
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Protocol

from judging.build.compiler import COMPILE_LIMITS, WARNINGS_FILE, CompilerStopped, compile_into
from judging.build.dependencies import UNTRUSTED, is_reusable, reads_only_its_own
from judging.build.languages import LANGUAGES, OLDER_DIALECTS, Language, has_main, languages_of
from judging.build.precompiled import starts_with_the_header, with_precompiled_header
from judging.build.sources import Sources
from judging.build.tools import tools_of
from judging.encoding import source_text
from judging.files import scratch_folder
from judging.outside import IN_ENGLISH, version_of
from judging.paths import LIBRARY, cache_folder, shown
from judging.run import system
from judging.run.process import run
from judging.run.program import Program
from judging.run.sandbox import WORK, Sandbox
from judging.verdicts import CompileError, JudgeError

TOOLCHAIN_PARTS = (
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "*-linux-*",
    "pyvenv.cfg",
)
UNKNOWN_DIALECT = re.compile(r"--edition|is unstable|option .-std=")
LACKS_A_PART = re.compile(
    r"undefined reference|Undefined symbols|cannot find symbol|does not exist"
)
Adapter = Callable[[Sources], None]


class Builder(Protocol):
    """`build`, or a function that adapts it."""

    def __call__(
        self,
        source: Path,
        sandbox: Sandbox | None,
        among: Sequence[Path] | None = None,
        *,
        adapt: Adapter | None = None,
    ) -> Program: ...


def build(
    source: Path,
    sandbox: Sandbox | None = None,
    among: Sequence[Path] | None = None,
    *,
    extra: Sequence[Path] = (),
    adapt: Adapter | None = None,
) -> Program:
    """Builds a file or a folder, in the first language and dialect that takes it.

    `among` and `extra` are as for `Sources`. `adapt` may change what is compiled, and how.
    """
    if source.is_dir():
        among = sorted(filter(Path.is_file, source.rglob("*")))
        extra = [*extra, *(path for path in among if path.parent == source and not is_unit(path))]
        source = entry_file(source)
    if not languages_of(source):
        known = " ".join(language.suffixes.split()[0] for language in LANGUAGES)
        raise JudgeError(f"{shown(source)} is none of {known}; use --command for other languages")
    choices = [Sources(source, language, among, extra) for language in languages_of(source)]
    for sources in choices:
        if adapt:
            adapt(sources)
    try:
        return first_that_builds(choices, sandbox)
    except CompilerStopped:
        raise
    except CompileError:
        for sources in choices:
            require_working_compiler(sources.language, sandbox)
        raise


def first_that_builds(choices: Sequence[Sources], sandbox: Sandbox | None) -> Program:
    """Tries each language and dialect in turn. If all fail, the first one's error stands."""
    ways = [(sources, dialect) for sources in choices for dialect in sources.language.dialects]
    errors: dict[tuple[Sources, str], CompileError] = {}
    while ways:
        sources, dialect = way = ways.pop(0)
        try:
            return build_as(sources, dialect, sandbox, [d for s, d in errors if s is sources])
        except CompilerStopped:
            raise
        except CompileError as error:
            # Only now are other sources added, so a stray draft breaks nothing.
            if LACKS_A_PART.search(str(error)) and sources.add_units():
                ways.insert(0, way)
            elif not UNKNOWN_DIALECT.search(str(error)[:200]):
                errors[way] = error
            elif dialect in OLDER_DIALECTS:
                ways.insert(0, (sources, OLDER_DIALECTS[dialect]))
    raise next(iter(errors.values()), CompileError("the compiler knows none of the dialects"))


def require_working_compiler(language: Language, sandbox: Sandbox | None) -> None:
    """A source is to blame only if a program that does nothing builds in its place."""
    with scratch_folder() as scratch:
        source = scratch / f"nothing{language.suffixes.split()[0]}"
        source.write_text(language.empty_program)
        sources = Sources(source, language, [], [])
        sources.is_kept = False
        try:
            first_that_builds([sources], sandbox)
        except CompileError as error:
            raise JudgeError(f"the compiler fails even on an empty program:\n{error}") from None


def is_unit(path: Path) -> bool:
    """Whether it is in a language whose files are compiled one by one."""
    return any("{units}" in language.compile for language in languages_of(path))


def can_build(source: Path) -> bool:
    if source.is_dir():
        return any(path.is_file() and can_build(path) for path in source.iterdir())
    with source.open("rb") as file:
        return bool(languages_of(source)) and not re.match(rb"#!.*python2", file.readline(200))


def entry_file(folder: Path) -> Path:
    """The file of a folder at which its program starts."""
    sources = [path for path in sorted(folder.iterdir()) if path.is_file() and languages_of(path)]
    if not sources:
        raise JudgeError(f"{shown(folder)} holds no source in a language that the judge builds")
    return max(sources, key=lambda path: ("main" in path.stem.lower(), has_main(source_text(path))))


def compile_quickly(
    built: Path, compiler: Program, files: Mapping[str, bytes], has_header: bool
) -> None:
    # Whatever goes wrong here is tried again in the plain way, whose word alone counts.
    with suppress(CompileError, JudgeError):
        if has_header and (quicker := with_precompiled_header(compiler)):
            return compile_into(built, quicker, files)
    return compile_into(built, compiler, files)


def build_as(
    sources: Sources, dialect: str, sandbox: Sandbox | None = None, refused: Sequence[str] = ()
) -> Program:
    """Builds in one dialect. `refused` are those that failed before it."""
    language, stem = sources.language, re.sub(r"(?a)\W", "_", sources.entry.stem)
    tools = tools_of(language)
    if language.stem_of:
        stem = language.stem_of(sources.contents[sources.entry].decode())
    files, file, units = sources.build_tree(language.file.format(stem=stem, dialect=dialect))
    is_kept = sources.is_kept and reads_only_its_own(sources)
    if not is_kept:
        files[UNTRUSTED] = b""
    words = {**tools, "dialect": dialect, "file": file, "folder": posixpath.dirname(file) or "."}
    command = expand(" ".join([language.compile, *sources.flags]), words, units)
    # The sandbox is in the key, since a build outside it could include files that are hidden.
    versions = [version_of(tool) for tool in tools.values()]
    recipe = command, versions, files, bool(sandbox)
    key = hashlib.sha256(ascii(recipe).encode()).hexdigest()
    built = cache_folder("programs") / key[:24]
    sandbox = sandbox and with_toolchain(sandbox, language)
    env = environment(sandbox, tools.values())
    if not is_reusable(built):
        is_first_try = is_kept and language.name == "cpp" and not refused
        has_header = is_first_try and starts_with_the_header(files[file].decode())
        try:
            compile_quickly(built, Program(command, env=env, sandbox=sandbox), files, has_header)
        except CompileError as error:
            message = str(error).replace(posixpath.basename(file), sources.entry.name)
            raise type(error)(message) from None
    entry = language.entry_of(built, stem) if language.entry_of else ""
    note = ""
    if refused:
        failed = ", ".join(refused)
        note = f"built with {language.dialect_word} {dialect}, since it fails with {failed}"
    return Program(
        expand(language.run, {**words, "built": str(built), "entry": entry}),
        env=env,
        sandbox=sandbox and sandbox.showing(built),
        language=language.name,
        runtime_mb=language.runtime_mb,
        memory_flags=language.memory_flags,
        out_of_memory=language.out_of_memory,
        built=built,
        inputs=tuple(sources.taken),
        built_name=posixpath.basename(file),
        source_name=sources.entry.name,
        note=note,
        warnings=(built / WARNINGS_FILE).read_text("utf-8"),
    )


def expand(command: str, words: Mapping[str, str], units: Sequence[str] = ()) -> tuple[str, ...]:
    """The argv of one of a language's commands."""
    argv: list[str] = []
    for word in command.split():
        if word == "{units}":
            argv += units
        elif word == "{system}":
            argv += system.C_FLAGS
        else:
            argv.append(word.format(**words))
    return tuple(argv)


def environment(sandbox: Sandbox | None, tools: Iterable[str]) -> dict[str, str]:
    private = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": WORK, "TMPDIR": WORK}
    start = private if sandbox else os.environ
    return {**start, **IN_ENGLISH, **system.environment_for(tools), "ONLINE_JUDGE": "true"}


def link_chain(path: Path) -> list[Path]:
    """A path and each link on the way to its file, as from a virtual environment to its Python."""
    if not path.is_symlink():
        return [path]
    return [path, *link_chain(Path(os.path.abspath(path.parent / path.readlink())))]


@cache
def with_toolchain(sandbox: Sandbox, language: Language) -> Sandbox:
    """Shows only the parts of each installation that run it: its root may be the home folder."""
    tools = [Path(tool) for tool in tools_of(language).values()]
    roots = {path.parent.parent for tool in tools for path in (*link_chain(tool), tool.resolve())}
    parts = [path for root in roots for part in TOOLCHAIN_PARTS for path in root.glob(part)]
    sandbox = sandbox.showing(*filter(Path.exists, parts))
    question = "-version" if language.name == "java" else "--version"  # JDK 8 knows no other
    probe = Program((str(tools[0]), question), env=environment(sandbox, ()), sandbox=sandbox)
    with scratch_folder() as scratch:
        finished = run(probe, COMPILE_LIMITS, None, scratch / "version")
    if not finished.clean:
        raise finished.failure(f"{tools[0]}, inside the sandbox,")
    return sandbox


def build_for_jury(role: str, source: Path, extra: Sequence[Path] = ()) -> Program:
    """Builds a checker, a generator or the like, whose compile error is no solution's failure."""
    try:
        return build(source, extra=extra)
    except CompileError as error:
        advice = ""
        if re.search(r"testlib\.h(: No such file|' file not found)", str(error)):
            advice = (
                "\nget testlib.h from https://github.com/MikeMirzayanov/testlib, and put it"
                f" in {shown(LIBRARY)}, where it serves every package"
            )
        raise JudgeError(f"the {role} {shown(source)} does not build:\n{error}{advice}") from None


def command_program(command: str) -> Program:
    """The program that a user's command line runs."""
    try:
        words = system.words_of(command)
    except ValueError as error:
        raise JudgeError(f"cannot read the command {command!r}: {error}") from None
    if not words or not shutil.which(words[0]):
        raise JudgeError(f"cannot run {command!r}: no such program, or it is not executable")
    return Program(tuple(words), home=Path.cwd())
