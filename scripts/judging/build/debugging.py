"""Builds with the language's own checks, which stop a program at its faulty line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from judging.build.languages import Language
from judging.build.programs import Adapter, build
from judging.build.sources import Sources
from judging.files import scratch_folder
from judging.limits import Limits
from judging.paths import TEMPLATE
from judging.run.process import run
from judging.run.program import Program
from judging.run.sandbox import Sandbox
from judging.verdicts import CompileError, JudgeError

TIME_FACTOR, MEMORY_FACTOR = 10, 4
NOTE = (
    f"built for debugging, with {TIME_FACTOR} times the time and {MEMORY_FACTOR} times the memory"
)
ENVIRONMENT = {
    "RUST_BACKTRACE": "1",
    "PYTHONFAULTHANDLER": "1",
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1",  # an abort then has its line too
}


@dataclass(frozen=True)
class Checks:
    """What is added to a build."""

    flags: str = ""
    files: Mapping[str, Path | bytes] = field(default_factory=dict)
    note: str = ""


CONTAINERS = "-g -O0 -D_GLIBCXX_DEBUG"
ARITHMETIC = "signed-integer-overflow,shift,integer-divide-by-zero,return"
# An empty library takes the place of the missing one, and checks.c does its work.
OWN_HANDLERS: dict[str, Path | bytes] = {
    "checks.c": TEMPLATE / "debug" / "checks.c",
    "libubsan.a": b"!<arch>\n",
}
NO_POINTERS = "this compiler has no address sanitizer, so a bad index may go unnoticed"
# The first that the compiler has is used.
C_CHECKS = (
    Checks(f"{CONTAINERS} -fsanitize=address,undefined -fno-sanitize-recover=all"),
    *(
        Checks(
            f"{CONTAINERS} -fsanitize={kinds} -L{{folder}} -x c {{folder}}/checks.c",
            OWN_HANDLERS,
            NO_POINTERS,
        )
        for kinds in (f"{ARITHMETIC},bounds", ARITHMETIC)
    ),
    Checks(CONTAINERS, note="this compiler has no sanitizers, so only containers are checked"),
)
RUST_CHECKS = Checks("-g -C debug-assertions=on -C overflow-checks=on")


def add_checks(checks: Checks, sources: Sources) -> None:
    sources.flags += checks.flags.split()
    for name, content in checks.files.items():
        if isinstance(content, Path):
            content = content.read_bytes()
        sources.contents[sources.entry.with_name(name)] = content


def checks_work(checks: Checks, language: Language, sandbox: Sandbox | None) -> bool:
    """Whether a program that does nothing wrong builds and runs with them."""
    with scratch_folder() as scratch:
        probe = scratch / language.file.format(stem="probe")
        probe.write_text("int main(int count, char** words) { return count * count - 1; }")
        try:
            program = build(probe, sandbox, adapt=partial(add_checks, checks))
        except CompileError:
            return False
        program = replace(program, env={**(program.env or {}), **ENVIRONMENT})
        with suppress(JudgeError):
            return run(program, Limits(10, 1024), None, scratch / "output").clean
        return False


@cache
def checks_of(language: Language, sandbox: Sandbox | None) -> Checks:
    if language.name == "rust":
        return RUST_CHECKS
    if not language.is_c_family:
        return Checks()
    *better, plainest = C_CHECKS
    return next((checks for checks in better if checks_work(checks, language, sandbox)), plainest)


def build_for_debugging(
    source: Path,
    sandbox: Sandbox | None = None,
    among: Sequence[Path] | None = None,
    *,
    adapt: Adapter | None = None,
) -> Program:
    notes = [NOTE]

    def with_checks(sources: Sources) -> None:
        if adapt:
            adapt(sources)
        checks = checks_of(sources.language, sandbox)
        add_checks(checks, sources)
        notes.append(checks.note)

    program = build(source, sandbox, among, adapt=with_checks)
    executable, *arguments = program.argv
    if program.language == "java":
        arguments.insert(0, "-enableassertions")
    return replace(
        program,
        argv=(executable, *arguments),
        env={**(program.env or {}), **ENVIRONMENT},
        time_factor=TIME_FACTOR,
        memory_factor=MEMORY_FACTOR,
        note="; ".join(filter(None, dict.fromkeys([*notes, program.note]))),
    )
