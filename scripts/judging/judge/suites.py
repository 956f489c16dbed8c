"""Makes a problem ready to judge: its cases at hand, its referees built, its limits known."""

from __future__ import annotations

import math
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from judging.build.programs import build, can_build
from judging.build.tools import MissingTool
from judging.encoding import normalise
from judging.judge.answers import oracles_answer
from judging.judge.cases import PreparedCase, is_pinned, prepare_case
from judging.judge.generated import generated_case, live_cases
from judging.judge.helpers import PythonHelper
from judging.judge.scores import with_their_cases
from judging.load.pairing import is_surely_input
from judging.load.problem import Case, Problem, Recipe, Rules, Subtask, TimeRule, matches
from judging.paths import shown
from judging.verdicts import CompileError, JudgeError, first_few

SECONDS_TO_MEASURE = 60


@dataclass(frozen=True)
class Suite:
    """A problem that is ready to be judged."""

    problem: Problem
    cases: list[PreparedCase] = field(default_factory=list)
    subtasks: list[Subtask] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # names, with the reason
    answered: list[str] = field(default_factory=list)  # the cases whose answers the oracle made
    unanswered: list[Path] = field(default_factory=list)  # skipped, though surely meant as cases
    notes: list[str] = field(default_factory=list)

    @property
    def case_names(self) -> list[str]:
        return [case.name for case in self.cases]


def prepare_stored(case: Case, outside: bool, scratch: Path) -> PreparedCase:
    """Prepares a case from copies of its files, so that no change during the run counts."""
    folder = Path(tempfile.mkdtemp(dir=scratch))

    # Our programs' own cases test how they read, so those of testdata stay as they are.
    as_saved = is_pinned(case) and not outside

    def copy(path: Path, name: str, normalised: bool) -> Path:
        if normalised:
            normalise(path, folder / name)
        else:
            shutil.copyfile(path, folder / name)
        return folder / name

    snapshot = replace(
        case,
        given=copy(case.given, "input", not (as_saved or case.message)),  # bad input stays bad
        answer=case.answer and copy(case.answer, "answer", not as_saved),
        message=case.message and copy(case.message, "message", not as_saved),
    )
    return replace(prepare_case(snapshot, outside), origin=case.given)


def times_of(source: Path, cases: list[PreparedCase], scratch: Path) -> list[float]:
    """A sample solution's time on each case. There are none if its folder's verdict is wrong."""
    try:
        program = build(source)
    except (MissingTool, CompileError):
        return []
    times = []
    for case in cases:
        limits = replace(case.limits, seconds=SECONDS_TO_MEASURE)
        result = replace(case, limits=limits).judge(program, scratch)
        if result.verdict == "TLE" or (source.parent.name == "accepted" and not result.passed):
            return []
        times.append(result.seconds)
    return times


def derived_seconds(rule: TimeRule, cases: list[PreparedCase], scratch: Path) -> float | None:
    """The slowest sample solution's time, times the factor, rounded up to a whole step."""
    times: dict[str, list[float]] = {}
    for source in filter(can_build, rule.solutions):
        times.setdefault(source.parent.name, []).extend(times_of(source, cases, scratch))
    if not times.get("accepted"):
        return None
    slowest = max(seconds for folder in times.values() for seconds in folder)
    return max(1, math.ceil(slowest * rule.factor / rule.step)) * rule.step


def with_time_limit(problem: Problem, scratch: Path) -> Problem:
    """Gives a package that states no time limit one from its sample solutions."""
    if problem.time_rule is None or not problem.cases:
        return problem
    cases = [prepare_stored(case, problem.outside, scratch) for case in problem.cases]
    seconds = derived_seconds(problem.time_rule, cases, scratch)
    if seconds is None:
        lack = "has no time limit and no accepted solution"
        raise JudgeError(f"{shown(problem.folder)} {lack}; pass --time-limit")

    def limited(rules: Rules) -> Rules:
        return replace(rules, limits=replace(rules.limits, seconds=seconds))

    note = (
        f"the time limit, {seconds:g} s, comes from the slowest sample solution that must meet it"
    )
    return replace(problem.with_rules(limited), time_rule=None, notes=[*problem.notes, note])


def awaits_the_oracle(case: Case, problem: Problem) -> bool:
    """Whether the case lacks an answer that its oracle is to make."""
    rules = case.rules
    if case.answer or case.message or rules.interactor:
        return False
    if rules.model_solution:
        return True
    # A helper may be slow, so it answers only for the NAME.in beside it, if no checker decides.
    oracle = rules.oracle
    if oracle is None or rules.checkers or oracle.parent != problem.folder.resolve():
        return False
    return is_surely_input(case.given, problem.folder) and PythonHelper("oracle", oracle).defines(
        "solve"
    )


def with_oracles_answer(case: Case, scratch: Path) -> Case:
    """The oracle gets the input as every solution will."""
    given = Path(tempfile.mkdtemp(dir=scratch)) / "input for the oracle"
    normalise(case.given, given)
    try:
        return replace(case, answer=oracles_answer(given, case.rules))
    except JudgeError as error:
        raise JudgeError(f"cannot make the answer to {shown(case.given)}: {error}") from None


def add_stored_case(suite: Suite, case: Case, scratch: Path) -> None:
    problem = suite.problem
    if awaits_the_oracle(case, problem):
        case = with_oracles_answer(case, scratch)
        suite.answered.append(case.name)
    file = case.given.relative_to(problem.folder).as_posix()
    if not (case.answer or case.message or case.rules.checkers or case.rules.interactor):
        if is_surely_input(case.given, problem.folder):
            suite.unanswered.append(case.given)
        suite.skipped[file] = "it has no answer, and so is not judged"
        return
    suite.cases.append(prepare_stored(case, problem.outside, scratch))


def add_subtasks(suite: Suite) -> None:
    problem, names = suite.problem, suite.case_names
    suite.subtasks.extend(with_their_cases(problem.subtasks, names, shown(problem.folder)))
    scored = {name for subtask in suite.subtasks for name, points in subtask.cases if points}
    if unscored := [name for name in names if name not in scored]:
        suite.notes.append(
            f"in no subtask with points, and so worth no points: {first_few(unscored)}"
        )


def make_suite(problem: Problem, scratch: Path, patterns: Sequence[str] = ()) -> Suite:
    """Prepares a problem's cases. With `patterns`, only those that match, and so no subtasks."""
    problem = with_time_limit(problem, scratch)
    suite = Suite(problem, skipped=dict(problem.skipped), notes=list(problem.notes))

    def is_run(case: Case | Recipe) -> bool:
        is_chosen = not patterns or matches(case.name, patterns)
        return is_chosen and not matches(case.name, case.rules.own_only)

    for case in filter(is_run, problem.cases):
        add_stored_case(suite, case, scratch)
    for recipe in filter(is_run, problem.recipes):
        suite.cases.append(prepare_case(generated_case(recipe)))
    for prefix, rules in problem.live.items():
        suite.cases.extend(map(prepare_case, filter(is_run, live_cases(prefix, rules))))
    if problem.subtasks and suite.cases and not patterns:
        add_subtasks(suite)
    return suite
