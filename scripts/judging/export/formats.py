"""The files of each kind of package, by their names in the zip."""

from __future__ import annotations

import json
import math
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from judging.export.bundle import bundle
from judging.export.statements import Statement
from judging.judge.checkers import HelperChecker, Testlib
from judging.judge.referees import Case
from judging.load.encoding import source_text
from judging.load.helpers import Helper
from judging.load.hydro import STOCK_CHECKERS
from judging.load.rules import Rules
from judging.verdicts import JudgeError

Files = Iterator[tuple[str, "bytes | str | Path"]]
# In MB. Kattis's tools limit the address space, which is far larger than what is resident.
LEAST_ICPC_MEMORY = 256
# An ICPC judge has no such comparison, so it gets a checker.
LINES_CHECKER = """\
from judging.judge.comparisons import without_blank_ends
from judging.verdicts import WrongAnswer

def check(given, output, answer):
    found, expected = (text.encode(errors="surrogateescape") for text in (output, answer))
    if without_blank_ends(found) != without_blank_ends(expected):
        raise WrongAnswer("it differs from the answer in more than blanks at line ends")
"""


@dataclass(frozen=True)
class Problem:
    name: str
    rules: Rules  # with a checker or an interactor, but not both
    cases: list[Case]
    statements: dict[str, Statement]
    ours: Path
    solutions: list[Path]
    notes: list[str]

    def title(self, preferred: str) -> str:
        """Quoted for YAML."""
        statement = self.statements.get(preferred) or next(iter(self.statements.values()))
        return json.dumps(statement.title, ensure_ascii=False)

    def refuse(self, what: str, present: object) -> None:
        if present:
            raise JudgeError(f"this format cannot express {what} of {self.name}")

    def referee(self) -> tuple[str, Helper | Testlib | None]:
        checker = self.rules.checker
        if isinstance(checker, (HelperChecker, Testlib)):
            return "checker", checker.helper if isinstance(checker, HelperChecker) else checker
        return "interactor", self.rules.interactor


def packed(role: str, helper: Helper) -> bytes:
    return bundle(role, source_text(helper.path), helper.path.parent)


def numbered_cases(problem: Problem, folder: str) -> Files:
    for number, case in enumerate(problem.cases, 1):
        yield f"{folder}{number}.in", case.given
        yield f"{folder}{number}.out", case.answer or b""


def icpc(problem: Problem) -> Files:
    """The legacy format, which DOMjudge and Kattis's tools both take."""
    rules, (role, referee) = problem.rules, problem.referee()
    problem.refuse("the input and output files", rules.file_io)
    problem.refuse(f"the testlib {role}", isinstance(referee, Testlib))
    if not (rules.oracle and rules.oracle.defines("validate")):
        raise JudgeError(
            "this format needs an input validator: give the oracle a validate function"
        )
    yield "input_validators/validate.py", packed("kattis validator", rules.oracle)

    validation = "validation: custom" + " interactive" * bool(rules.interactor)
    if isinstance(referee, Helper):
        yield f"output_validators/{role}/{role}.py", packed(f"kattis {role}", referee)
    elif rules.comparison.style == "lines":
        yield (
            "output_validators/lines/lines.py",
            bundle("kattis checker", LINES_CHECKER, problem.ours),
        )
    else:
        validation = "validator_flags: case_sensitive"
        if rules.comparison.style == "exact":
            validation += " space_change_sensitive"
        if rules.comparison.absolute is not None:
            validation += f" float_tolerance {rules.comparison.absolute:g}"
    limits, identity = rules.limits, uuid.uuid5(uuid.NAMESPACE_URL, f"judge-ladders/{problem.name}")
    memory, output = math.ceil(limits.memory_mb), math.ceil(limits.output_mb)
    if memory < LEAST_ICPC_MEMORY:
        memory = LEAST_ICPC_MEMORY
        problem.notes.append(f"the memory limit is raised to {memory} MB, so that PyPy can start")
    sizes = f"limits:\n  memory: {memory}\n  output: {output}\n"
    yield "problem.yaml", f"name: {problem.title('en')}\nuuid: {identity}\n{validation}\n{sizes}"
    yield ".timelimit", f"{limits.seconds:g}\n"
    yield "domjudge-problem.ini", f"timelimit={limits.seconds:g}\n"

    for language, statement in problem.statements.items():
        yield f"problem_statement/problem.{language}.tex", statement.tex()
    for number, case in enumerate(problem.cases, 1):
        group, name = "sample" if case.name == "sample" else "secret", case.name.replace("/", "_")
        yield f"data/{group}/{number:03}_{name}.in", case.given
        yield f"data/{group}/{number:03}_{name}.ans", case.answer or b""
    yield f"submissions/accepted/{problem.ours.name}", problem.ours
    for solution in problem.solutions:
        yield f"submissions/{solution.parent.name}/{solution.name}", solution


def hydro(problem: Problem) -> Files:
    rules, (role, referee), home = problem.rules, problem.referee(), problem.name
    config = {"type": "interactive" if rules.interactor else "default"}
    config["time"] = f"{math.ceil(1000 * rules.limits.seconds)}ms"
    config["memory"] = f"{math.ceil(rules.limits.memory_mb)}m"
    if rules.file_io:
        config["filename"] = json.dumps(rules.file_io)
    if isinstance(referee, Helper):
        config[role] = f"{role}.py"
        yield f"{home}/testdata/{role}.py", packed(f"testlib {role}", referee)
    elif referee:
        config[role] = role + referee.source.suffix
        yield f"{home}/testdata/{config[role]}", referee.source
        for header in sorted(referee.source.parent.glob("*.h")):
            yield f"{home}/testdata/{header.name}", header
    elif rules.comparison.style == "tokens":
        stock = [name for name, same in STOCK_CHECKERS.items() if same == rules.comparison]
        problem.refuse("the tolerance", not stock)
        config["checker"] = stock[0]
    if not rules.interactor:
        plain = "strict" if rules.comparison.style == "exact" else "default"
        config["checker_type"] = "testlib" if "checker" in config else plain
    yield (
        f"{home}/testdata/config.yaml",
        "".join(f"{key}: {value}\n" for key, value in config.items()),
    )
    yield from numbered_cases(problem, f"{home}/testdata/")
    yield f"{home}/problem.yaml", f"title: {problem.title('zh')}\n"
    for language, statement in problem.statements.items():
        yield f"{home}/problem_{language}.md", statement.markdown
    yield f"{home}/std/{problem.ours.name}", problem.ours
    if len(problem.cases) > 100 or len(problem.cases) * rules.limits.seconds > 60:
        problem.notes.append(
            "this is over Hydro's default of 100 cases and 60 s in all; raise that"
        )


def flat(problem: Problem) -> Files:
    """Luogu refuses any other file, so there is no room for the statement."""
    rules, (role, referee) = problem.rules, problem.referee()
    problem.refuse(f"the {role}", referee)
    problem.refuse("the tolerance", rules.comparison.absolute is not None)
    problem.refuse("the input and output files", rules.file_io)
    if rules.comparison.style != "lines":
        problem.notes.append(
            f"Luogu compares by lines, where we have compare = {rules.comparison.style}"
        )
    yield from numbered_cases(problem, "")
    milliseconds, kilobytes = (
        math.ceil(1000 * rules.limits.seconds),
        math.ceil(1024 * rules.limits.memory_mb),
    )
    limits = f"  timeLimit: {milliseconds}\n  memoryLimit: {kilobytes}\n"
    yield "config.yml", "".join(f"{n}.in:\n{limits}" for n in range(1, len(problem.cases) + 1))


FORMATS: dict[str, Callable[[Problem], Files]] = {"icpc": icpc, "hydro": hydro, "flat": flat}
