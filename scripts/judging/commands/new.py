"""`judge.py new`: a starter file and its test folder."""

from __future__ import annotations

import os
import re

from judging.commands.options import Options
from judging.files import remove_tree, write
from judging.load.starters import files_below
from judging.paths import SOLUTIONS, TEMPLATE, TESTDATA, shown
from judging.verdicts import JudgeError

RESERVED_BY_CARGO = ("build", "deps", "examples", "incremental")


def main(options: Options) -> int:
    name = options.name
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", name):
        raise JudgeError(f"{name!r} is no name for a program: use letters, digits, _ and -")
    if name in RESERVED_BY_CARGO:
        raise JudgeError(f"Cargo reserves the name {name!r}")
    source, folder = SOLUTIONS / f"{name}.rs", TESTDATA / name
    for path in (source, folder):
        if os.path.lexists(path):
            raise JudgeError(f"{shown(path)} already exists; nothing was written")

    template = TEMPLATE / "bare" if options.bare else TEMPLATE
    source.parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir(parents=True)
    try:
        for path in files_below(template / "cases"):
            write(folder / path.name, path.read_bytes())
        write(source, (template / "solution.rs").read_bytes())
    except BaseException:  # half a problem would be in the way of the next try
        remove_tree(folder)
        raise
    print(f"created {shown(source)} and {shown(folder)}")
    print(f"next: edit both, then run judge.py test {name}")
    return 0
