"""An ICPC package in the legacy format, which DOMjudge and Kattis's tools both take."""

from __future__ import annotations

import math
import re
import uuid

from exporting import pandoc
from exporting.bundle import comparing_checker, packed
from exporting.package import Package, ZipEntries
from exporting.statements import for_latex, web_page

# In MB. Kattis's tools limit the address space, which is far larger than what is resident.
LEAST_MEMORY = 256
FILE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]*")
VERDICT_FOLDERS = ("accepted", "wrong_answer", "time_limit_exceeded", "run_time_error")


def settings(package: Package) -> ZipEntries:
    rules, role, referee = package.rules, package.role, package.referee
    validation = "validation: custom interactive" if rules.interactor else "validation: custom"
    if referee:
        if referee.convention != "python":
            raise package.cannot_express(f"the testlib {role}")
        yield f"output_validators/{role}/{role}.py", packed(f"kattis {role}", referee.source)
    elif rules.comparison.style == "lines":
        yield "output_validators/lines/lines.py", comparing_checker("kattis", package)
    else:
        flags = [] if rules.comparison.any_case else ["case_sensitive"]
        if rules.comparison.style == "exact":
            flags.append("space_change_sensitive")
        if rules.comparison.absolute is not None:
            flags.append(f"float_tolerance {rules.comparison.absolute:g}")
        validation = f"validator_flags: {' '.join(flags)}" if flags else "validation: default"
    limits, identity = rules.limits, uuid.uuid5(uuid.NAMESPACE_URL, f"judge-ladders/{package.name}")
    memory, output = math.ceil(limits.memory_mb), math.ceil(limits.output_mb)
    if memory < LEAST_MEMORY:
        memory = LEAST_MEMORY
        package.notes.append(f"the memory limit is raised to {memory} MB, so that PyPy can start")
    sizes = f"limits:\n  memory: {memory}\n  output: {output}\n"
    yield "problem.yaml", f"name: {package.title('en')}\nuuid: {identity}\n{validation}\n{sizes}"
    yield ".timelimit", f"{limits.seconds:g}\n"
    yield "domjudge-problem.ini", f"timelimit={limits.seconds:g}\n"


def statements(package: Package) -> ZipEntries:
    """LaTeX for Kattis, and a page for DOMjudge, which reads no LaTeX."""
    names = {}
    for path, stem in package.figures().items():
        if drawn := for_latex(path):
            names[path] = stem + drawn.suffix
            yield f"problem_statement/{names[path]}", drawn.content
        else:
            remedy = "LaTeX takes PNG and JPEG, and SVG through rsvg-convert (Debian: librsvg2-bin)"
            package.notes.append(f"{path.name} is in problem.html alone: {remedy}")
    for language, statement in package.statements.items():
        figures = {key: names[path] for key, path in statement.figures.items() if path in names}
        yield f"problem_statement/problem.{language}.tex", statement.tex(figures)
    if pandoc.is_installed():
        yield "problem.html", web_page(package.statements)
    else:
        texts = (f"{each.title}\n\n{each.markdown}" for each in package.statements.values())
        yield "problem.txt", "\n\n".join(texts)
        package.notes.append(
            f"the statement is plain text; for formulas and figures, {pandoc.INSTALL}"
        )


def allowed_name(number: int, name: str) -> str:
    """The number keeps the order, and keeps apart names that lose their letters."""
    return f"{number:03}_{re.sub(r'[^A-Za-z0-9_.-]+', '_', name)}"


def cases(package: Package) -> ZipEntries:
    marks = {"judge": "<", "solution": ">"}
    samples = [case for case in package.cases if case.is_sample]
    secret = package.cases[len(samples) :] or samples  # the format needs one
    for group, members in (("sample", samples), ("secret", secret)):
        for case in members:
            stem = f"data/{group}/{allowed_name(package.cases.index(case) + 1, case.name)}"
            yield f"{stem}.in", case.given
            yield f"{stem}.ans", case.answer or b""
            if group == "sample" and (lines := package.dialogues.get(case.name)):
                yield f"{stem}.interaction", "".join(f"{marks[by]}{line}\n" for by, line in lines)


def files(package: Package) -> ZipEntries:
    if package.rules.file_io:
        raise package.cannot_express("the input and output files")
    if package.validator:
        yield "input_validators/validate.py", packed("kattis validator", package.validator)
    else:
        package.notes.append("it has no input validator, which Kattis needs and DOMjudge does not")
    yield from settings(package)
    yield from statements(package)
    yield from cases(package)
    folders = {path: path.parent.name for path in package.solutions}
    folders.update({package.model: "accepted"} if package.model else {})
    for number, (path, folder) in enumerate(folders.items(), 1):
        name = path.name if FILE_NAME.fullmatch(path.name) else allowed_name(number, path.name)
        if folder in VERDICT_FOLDERS:
            yield f"submissions/{folder}/{name}", path
    if package.subtasks:
        package.notes.append("the subtasks are dropped: the package is judged pass or fail")
