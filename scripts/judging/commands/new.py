"""`judge.py new`: a starter file and its test folder."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from itertools import count

from judging.commands.listen import SentProblem, one_batch
from judging.commands.options import Options
from judging.commands.shared import command_line
from judging.files import remove_tree, write
from judging.load.course import text_of
from judging.load.starters import files_below
from judging.paths import SOLUTIONS, TEMPLATE, TESTDATA, shown
from judging.report import print_notes
from judging.verdicts import JudgeError

RESERVED_BY_CARGO = ("build", "deps", "examples", "incremental")


def in_the_way(name: str) -> str:
    paths = SOLUTIONS / f"{name}.rs", TESTDATA / name
    return next((shown(path) for path in paths if os.path.lexists(path)), "")


def create(name: str, code: bytes, files: Mapping[str, bytes]) -> None:
    source, folder = SOLUTIONS / f"{name}.rs", TESTDATA / name
    source.parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir(parents=True)
    try:
        for file, content in files.items():
            write(folder / file, content)
        write(source, code)
    except BaseException:  # half a problem would be in the way of the next try
        remove_tree(folder)
        source.unlink(missing_ok=True)
        raise
    print(f"created {shown(source)} and {shown(folder)}")


def files_for(sent: SentProblem, notes: list[str]) -> Iterator[tuple[str, str]]:
    rules = "[problem]\ncompare = tokens\n"
    for key, value in sent.limits.items():
        if 0 < value < 10**6:
            rules += f"{key} = {value:g}\n"
        else:
            notes.append(f"it came with no usable {key}; write that in its problem.ini")
    yield "problem.ini", rules
    for number, (given, answer) in enumerate([] if sent.is_interactive else sent.samples, 1):
        yield f"sample{number}.in", given
        if answer.strip():
            yield f"sample{number}.out", answer
        else:
            notes.append(f"sample {number} came with no output; write it in sample{number}.out")


def create_sent(sent: SentProblem, taken: set[str]) -> None:
    """A name that is taken gets a number, unless it is this very problem from an earlier click."""
    header, notes = f"//! {sent.title}\n//! <{sent.link}>\n\n", list[str]()
    for number in count(1):
        name = sent.short_name + (f"_{number}" if number > 1 else "")
        is_same = name not in taken and text_of(SOLUTIONS / f"{name}.rs").startswith(header)
        if is_same or not in_the_way(name):
            break
    taken.add(name)
    files = {file: text.encode(errors="replace") for file, text in files_for(sent, notes)}
    print(f"{name}: {sent.title}")
    if is_same:
        print(f"{in_the_way(name)} is there already, and is left as it is")
        return
    create(name, header.encode() + (TEMPLATE / "bare/solution.rs").read_bytes(), files)
    if sent.files:
        wanted = " and ".join(sent.files)
        notes.append(f"it is tested on standard input and output, but its judge wants {wanted}")
    print_notes(notes)
    if sent.is_interactive:
        print("it cannot be tested as it came: it is interactive, and needs an interactor")
    elif not any(file.endswith(".out") for file in files):
        print("it cannot be tested as it came: it has no sample with an output")
    else:
        print(f"next: write solve, then run {command_line('test', name)}")


def main(options: Options) -> int:
    name = options.name
    if (name is None) == (options.listen is None):
        raise JudgeError("give either a NAME or --listen")
    if name is None:
        taken: set[str] = set()
        for sent in one_batch(options.listen or 0):
            create_sent(sent, taken)
        return 0
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", name):
        raise JudgeError(f"{name!r} is no name for a program: use letters, digits, _ and -")
    if name in RESERVED_BY_CARGO:
        raise JudgeError(f"Cargo reserves the name {name!r}")
    if path := in_the_way(name):
        raise JudgeError(f"{path} already exists; nothing was written")
    template = TEMPLATE / "bare" if options.bare else TEMPLATE
    files = {path.name: path.read_bytes() for path in files_below(template / "cases")}
    create(name, (template / "solution.rs").read_bytes(), files)
    print(f"next: edit both, then run judge.py test {name}")
    return 0
