"""`judge.py export`: writes a problem as a package for another judge."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from exporting import flat, hydro, icpc
from exporting.package import Package, zipped
from exporting.statements import notes_on, read_statements
from exporting.trial import try_referee
from judging.build.programs import build_for_jury
from judging.commands.options import Options as JudgingOptions
from judging.commands.shared import problems_of, require_true_names
from judging.files import save, scratch_folder
from judging.judge.cases import Interactive
from judging.judge.interaction import Transcript
from judging.judge.soundness import require_sound
from judging.judge.suites import Suite, make_suite
from judging.judge.verification import cases_for, check_inputs, right_solutions
from judging.load.problem import Problem
from judging.load.solutions import solutions_of
from judging.load.starters import is_template
from judging.paths import shown
from judging.report import print_notes
from judging.verdicts import JudgeError

FORMATS = {"icpc": icpc.files, "hydro": hydro.files, "flat": flat.files}


@dataclass(frozen=True)
class Options(JudgingOptions):
    format: str = ""
    output: Path = Path()


def model_of(problem: Problem) -> Path | None:
    """Its program in src/bin, or else its oracle, or else an accepted solution."""
    accepted = (path for path in solutions_of(problem.folder) if path.parent.name == "accepted")
    choices = *reversed(right_solutions(problem)), *accepted
    return next((path for path in choices if path.is_file() and not is_template(path)), None)


def sample_dialogues(suite: Suite, model: Path, scratch: Path) -> Iterator[tuple[str, Transcript]]:
    """Each interactive sample, as the model solution plays it."""
    for case in suite.cases:
        if case.is_sample and isinstance(case.mode, Interactive):
            program, transcript = build_for_jury("solution", model), Transcript()
            result = case.mode.play(program, case, scratch / "output", transcript).result
            if not result.passed:
                fault = f"gets {result.verdict} on {case.name}: {result.detail}"
                raise JudgeError(f"{shown(model)} {fault}")
            yield case.name, transcript


def with_one_referee(problem: Problem) -> Problem:
    rules = problem.rules
    if not (rules.checkers and rules.interactor and rules.interactor.convention == "python"):
        return problem
    note = "a package has a checker or an interactor, so the live cases are left out"
    problem = problem.with_rules(lambda rules: replace(rules, interactor=None))
    return replace(problem, notes=[*problem.notes, note])


def without_templates_oracle(problem: Problem) -> Problem:
    if problem.rules.oracle and is_template(problem.rules.oracle):
        return problem.with_rules(lambda rules: replace(rules, oracle=None))
    return problem


def package_of(problem: Problem, with_dialogue: bool, scratch: Path) -> Package:
    statements, rules = read_statements(problem), problem.rules
    suite = make_suite(problem, scratch)
    if not suite.cases:
        raise JudgeError(f"no cases in {shown(problem.folder)}")
    require_sound(suite)
    validation = check_inputs(suite)
    if validation.status == "FAIL":
        raise JudgeError(f"an input is not fair: {validation.remark}")
    solutions = solutions_of(problem.folder)
    left_out = [f"{name} is left out: {reason}" for name, reason in suite.skipped.items()]
    model = model_of(problem)
    if model is None:
        left_out.append(f"it has no solution, since none has been written for {problem.name}")
    package = Package(
        name=problem.name,
        rules=rules,
        cases=sorted(suite.cases, key=lambda case: not case.is_sample),
        subtasks=suite.subtasks,
        statements=statements,
        folder=problem.folder,
        model=model,
        solutions=[path for path in solutions if path.is_file() and cases_for(path, suite)],
        validator=rules.oracle if validation.status == "ok" else None,
        dialogues=dict(sample_dialogues(suite, model, scratch)) if with_dialogue and model else {},
        notes=[*suite.notes, *notes_on(problem, statements), *left_out],
    )
    if rules.limits.language_seconds:
        raise package.cannot_express("the time limit for one language")
    if rules.checkers and rules.interactor:
        raise package.cannot_express("both the checker and the interactor")
    return package


def sole_problem(options: Options, scratch: Path) -> Problem:
    if not (options.problem or options.data):
        raise JudgeError("name the PROBLEM, or give --data PATH")
    problems = problems_of(options, [options.problem] if options.problem else [], scratch)
    problem, *others = [each for each in problems if each.has_cases] or problems[:1]
    if others:
        raise JudgeError("--data holds several problems; name one of its subfolders")
    require_true_names([problem], options.data)
    return problem


def main(options: Options) -> int:
    if options.format == "icpc" and not re.fullmatch("[a-z0-9]+", options.output.stem):
        name = re.sub("[^a-z0-9]", "", options.output.stem.lower()) or "problem"
        raise JudgeError(f"this format's name has only a to z and 0 to 9: try --output {name}.zip")
    with scratch_folder() as scratch:
        problem = with_one_referee(without_templates_oracle(sole_problem(options, scratch)))
        package = package_of(problem, options.format == "icpc", scratch)
        content = zipped(FORMATS[options.format](package))
        if package.referee:
            (scratch / "package.zip").write_bytes(content)
            try_referee(package, scratch / "package.zip", scratch)
    kept = save(options.output, content)
    print(f"wrote {shown(options.output)}, with {len(package.cases)} cases")
    print_notes([*package.notes, *kept])
    return 0
