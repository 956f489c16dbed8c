"""Builds the C and C++ that Dev-C++ or Visual Studio would, and a judge would not."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from judging.build.compiler import CompilerStopped
from judging.build.hints import HABITS, PAUSE
from judging.build.languages import languages_of
from judging.build.programs import Builder, build
from judging.build.sources import INCLUDE, Sources, code_of
from judging.paths import TEMPLATE
from judging.run.program import Program
from judging.run.sandbox import Sandbox
from judging.scanning import without_comments
from judging.verdicts import CompileError

STAND_INS = TEMPLATE / "lenient"
# Of a Visual Studio project. They hold nothing that a solution needs.
EMPTY_HEADERS = ("stdafx.h", "pch.h", "tchar.h", "targetver.h", "sdkddkver.h")
MISSING_INCLUDE = "a missing #include"
VOID_MAIN = re.compile(r"\bvoid(\s+)main(\s*\(\s*(?:void\s*)?(\w?))")
# These build anywhere, and then go wrong.
MISBEHAVING = (VOID_MAIN.pattern, r"%\d*I64", PAUSE)


def in_standard_c(code: str) -> str:
    """The code without the habits that no header can mend. Each line keeps its number."""
    code = re.sub(PAUSE, lambda call: "(0)" + "\n" * call[0].count("\n"), code)
    code = re.sub(
        r"(?m)^[ \t]*#[ \t]*include[ \t]*<.*?>", lambda line: line[0].replace("\\", "/"), code
    )
    code = re.sub(r"(%\d*)I64", r"\1ll", code)
    if found := VOID_MAIN.search(without_comments(code)):
        call = f"void_main({'count, words' if found[3] else ''})"
        code = VOID_MAIN.sub(r"void\1void_main\2", code)
        code += f"\nint main(int count, char** words) {{ {call}; return 0; }}\n"
    return code


def add_stand_ins(preludes: Sequence[str], sources: Sources) -> None:
    """Supplies the headers that Windows has, and puts the `preludes` before the program."""
    wanted = set(preludes)
    for place, content in sources.contents.items():
        sources.contents[place] = in_standard_c(content.decode()).encode()
        wanted.update(name for _, name in INCLUDE.findall(content.decode()))
    for name in sorted(wanted):
        place, stand_in = sources.entry.parent / name, STAND_INS / name.lower()
        if name.lower() in EMPTY_HEADERS:
            sources.contents.setdefault(place, b"")
        elif stand_in.parent == STAND_INS and stand_in.is_file():
            sources.contents.setdefault(place, stand_in.read_bytes())
    for name in preludes:
        sources.flags += ["-include", name]


def build_leniently(
    source: Path,
    sandbox: Sandbox | None = None,
    among: Sequence[Path] | None = None,
    build: Builder = build,
) -> Program:
    """Builds as strictly as it can, with a note of what was forgiven."""
    if source.is_dir() or not any(language.is_c_family for language in languages_of(source)):
        return build(source, sandbox, among)
    code = without_comments(code_of(source).decode())
    forgiven = [habit.name for habit in HABITS if habit.forgiven and re.search(habit.code, code)]
    # Each way is its preludes, with what they forgive. All standard headers come last, since their
    # names may clash with the program's.
    ways = [
        (["habits.h"], forgiven or [MISSING_INCLUDE]),
        (["habits.h", "forgotten.h"], [*forgiven, MISSING_INCLUDE]),
    ]
    if not any(re.search(pattern, code) for pattern in MISBEHAVING):
        ways.insert(0, ([], []))
    while True:
        preludes, habits = ways.pop(0)
        try:
            adapt = partial(add_stand_ins, preludes) if preludes else None
            program = build(source, sandbox, among, adapt=adapt)
        except CompileError as error:
            if isinstance(error, CompilerStopped) or not ways:
                raise
        else:
            note = f"built leniently: {', '.join(habits)}" if habits else ""
            return replace(program, note="; ".join(filter(None, [note, program.note])))
