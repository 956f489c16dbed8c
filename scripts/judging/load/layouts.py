"""Tells which judge a folder was made for, and reads the two simplest kinds."""

from __future__ import annotations

import re
from pathlib import Path

from judging.judge.checkers import Testlib
from judging.judge.comparisons import Comparison
from judging.load.encoding import source_text
from judging.load.files import walk
from judging.load.hydro import limited, read_hydro
from judging.load.icpc import read_icpc
from judging.load.package import Package, only_known, paired, unsupported
from judging.load.rules import Rules, number_of, referee_program
from judging.load.yaml import read_yaml
from judging.run.process import Limits


def read_package(folder: Path) -> Package:
    """`folder` holds one of the files that mark a package."""
    if (folder / "problem.yaml").exists() and (folder / "data").is_dir():
        return read_icpc(folder)
    for home in (folder / "testdata", folder):
        for config in filter(Path.exists, (home / "config.yaml", home / "config.yml")):
            by_file = any(key.endswith(".in") for key in read_yaml(config))
            return read_luogu(config) if by_file else read_hydro(config)
    if (folder / "problem.yaml").exists():
        return read_hydro(folder / "testdata" / "config.yaml")
    return read_library_checker(folder)


def read_luogu(where: Path) -> Package:
    folder, config = where.parent, read_yaml(where)
    if (folder / "interactive_lib.cpp").exists():
        raise unsupported("interactive_lib.cpp", folder)
    source = folder / "checker.cpp"
    checker = referee_program(Testlib, "checker", source) if source.exists() else None
    package = paired(
        folder, list(walk(folder)), Rules(Limits(1, 128), Comparison("lines"), checker)
    )
    for index, (stored, rules) in enumerate(package.cases):
        own = config.get(stored.given.name, {})
        own = only_known(own, "timeLimit memoryLimit score subtaskId isPretest", where)
        stated = {
            "time": own.get("timeLimit", "1s"),
            "memory": f"{own.get('memoryLimit', 131072)}k",
        }
        package.cases[index] = stored, limited(rules, stated, where)
    return package


def read_library_checker(folder: Path) -> Package:
    info = source_text(folder / "info.toml") if (folder / "info.toml").exists() else "timelimit = 5"
    seconds = re.search(r"(?m)^timelimit *= *([^\s#]+)", info)
    limits = Limits(number_of("timelimit", seconds[1] if seconds else ""), 1024, 1024)
    checker = None
    if (folder / "checker.cpp").exists():
        common = tuple(folder.resolve().parent.parent.glob("common/*.h"))
        checker = referee_program(Testlib, "checker", folder / "checker.cpp", common)
    files = [*walk(folder / "in"), *walk(folder / "out")]
    return paired(folder, files, Rules(limits, Comparison("tokens"), checker))
