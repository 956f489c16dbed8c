"""A package for Hydro."""

from __future__ import annotations

import json
import math
import re
from pathlib import Path

from exporting import pandoc
from exporting.bundle import comparing_checker, packed
from exporting.package import Package, ZipEntries, numbered
from judging.build.languages import languages_of
from judging.build.programs import build_as
from judging.build.sources import Sources
from judging.verdicts import CompileError, JudgeError

# What Hydro's judge takes unless its owner raises it.
MOST_MEMORY, MOST_CASES, MOST_SECONDS = 512, 100, 60
DIALECTS = {
    "cpp": ("c++14", "C++14"),
    "c": ("c99", "C99"),
    "rust": ("2015", "Rust 2015"),
    "java": ("", "Main.java"),
}
PYTHON_3 = ".py.py3"  # to Hydro, .py alone means a /usr/bin/python that its judge lacks


def subtask_lines(package: Package) -> list[str]:
    lines, runs = [], 0
    for points, cases in package.groups():
        kind = "min" if points else "sum"  # Hydro never runs a `min` that is worth nothing
        lines += [f"  - score: {points}", f"    type: {kind}", "    cases:"]
        numbers = [package.cases.index(case) + 1 for case in cases]
        lines += [f"      - {{input: {number}.in, output: {number}.out}}" for number in numbers]
        runs += len(cases)
    runs = runs or len(package.cases)
    seconds = runs * package.rules.limits.seconds
    if runs > MOST_CASES or 2 * seconds > MOST_SECONDS:
        is_over = runs > MOST_CASES or seconds > MOST_SECONDS
        whose = "this" if is_over else "for Java, whose time Hydro doubles, this"
        default = f"{MOST_CASES} cases and {MOST_SECONDS} s in all"
        package.notes.append(f"{whose} is over Hydro's default of {default}; raise that")
    return ["subtasks:", *lines] if lines else []


def require_hydros_dialect(source: Path, role: str) -> None:
    language = languages_of(source)[0]
    dialect, spelled = DIALECTS.get(language.name, (language.dialects[0], language.name))
    try:
        program = build_as(Sources(source, language, None, ()), dialect)
        if language.name == "java" and program.argv[-1] != "Main":
            raise CompileError(f"its class is {program.argv[-1]}")
    except CompileError as error:
        raise JudgeError(
            f"Hydro builds the {role} as {spelled}, where it fails:\n{error}"
        ) from None


def testdata(package: Package) -> ZipEntries:
    rules, role, referee = package.rules, package.role, package.referee
    memory = math.ceil(rules.limits.memory_mb)
    if memory > MOST_MEMORY:
        memory = MOST_MEMORY
        advice = "if your judge allows more than that default, raise it in config.yaml"
        package.notes.append(f"the memory limit is lowered to {memory} MB; {advice}")
    config = {"type": "interactive" if rules.interactor else "default"}
    config.update(time=f"{math.ceil(1000 * rules.limits.seconds)}ms", memory=f"{memory}m")
    if rules.file_io:
        config["filename"] = json.dumps(rules.file_io)
    if referee and referee.convention == "python":
        config[role] = role + PYTHON_3
        yield config[role], packed(f"testlib {role}", referee.source)
    elif referee:
        suffix = languages_of(referee.source)[0].suffixes.split()[0]  # Hydro knows no .cxx
        config[role] = role + (PYTHON_3 if suffix == ".py" else suffix)
        require_hydros_dialect(referee.source, role)
        yield config[role], referee.source
        headers = sorted(referee.source.parent.glob("*.h"))
        yield from ((header.name, header) for header in headers)
        if headers:
            config["judge_extra_files"] = json.dumps([header.name for header in headers])
    elif rules.comparison.any_case or rules.comparison.absolute is not None:
        config["checker"] = "checker" + PYTHON_3  # its stock ones for numbers reject any word
        yield config["checker"], comparing_checker("testlib", package)
    elif rules.comparison.style == "tokens":
        config["checker"] = "wcmp"
    if not rules.interactor:
        plain = "strict" if rules.comparison.style == "exact" else "default"
        config["checker_type"] = "testlib" if "checker" in config else plain
    lines = [*(f"{key}: {value}" for key, value in config.items()), *subtask_lines(package)]
    yield "config.yaml", "".join(f"{line}\n" for line in lines)
    yield from numbered(package.cases)


def statements(package: Package) -> ZipEntries:
    """The statements as Markdown, in which Hydro finds a figure by `file://NAME`."""
    names = {path: stem + path.suffix for path, stem in package.figures().items()}
    yield from ((f"additional_file/{name}", path) for path, name in names.items())
    for language, statement in package.statements.items():
        markdown = statement.markdown
        for address, path in statement.figures.items():
            target = rf"(\]\(<?|\]: *<?){re.escape(address)}"
            markdown = re.sub(target, rf"\1file://{names[path]}", markdown)
        yield f"problem_{language}.md", markdown
    if not pandoc.is_installed() and any("![" in s.markdown for s in package.statements.values()):
        package.notes.append(f"the figures are left out; to pack them, {pandoc.INSTALL}")


def files(package: Package) -> ZipEntries:
    home = package.name
    yield from ((f"{home}/testdata/{name}", content) for name, content in testdata(package))
    yield f"{home}/problem.yaml", f"title: {package.title('zh')}\n"
    yield from ((f"{home}/{name}", content) for name, content in statements(package))
    if package.model:
        yield f"{home}/std/{package.model.name}", package.model
