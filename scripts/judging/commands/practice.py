"""`judge.py practice`: the learner's one command. It keeps no state, and judges the files."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from judging.build.languages import languages_of
from judging.commands.options import Options
from judging.commands.shared import build_as_asked, print_advice, suites_of
from judging.commands.test import judge_all
from judging.encoding import source_text
from judging.files import scratch_folder
from judging.load.course import PAGES, course_order, hints_in, judges_of, statement_in, text_of
from judging.load.starters import starter_recogniser, starters_in
from judging.paths import IN_HANDOUT, ROOT, SOLUTIONS, TESTDATA, require_problem, shown
from judging.report.lines import padded, painted, print_detail, print_notes, print_result, widest
from judging.run.program import Program
from judging.run.system import command_of
from judging.verdicts import CompileError, JudgeError, Result, visible

HOME = ROOT if IN_HANDOUT else ROOT / "practice"


@dataclass(frozen=True)
class Outcome:
    """How a learner's file did. Judging stops at the first case that fails."""

    source: Path
    passed: int = 0
    total: int = 0
    failure: Result | None = None
    case: str = ""
    program: Program | None = None
    uses_files: bool = False
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        if self.failure is None:
            cases = "its case" if self.total == 1 else f"all {self.total} cases"
            return f"{shown(self.source)} passes {cases}"
        if self.program is None:
            return f"{shown(self.source)} does not compile"
        progress = f"after passing {self.passed} of {self.total}"
        return (
            f"{shown(self.source)} gets {self.failure.verdict} on {visible(self.case)}, {progress}"
        )

    def explain(self) -> None:
        print_notes(self.notes)
        if self.failure and self.program:
            print_result(self.case, self.failure)
        elif self.failure:
            print_detail(self.failure.detail)
        if self.program:
            verdict = self.failure.verdict if self.failure else "AC"
            print_advice(self.source, self.program, {verdict}, self.uses_files)


def command_for(problem: str) -> str:
    """As the learner would type it."""
    script = shown(Path(sys.argv[0]).absolute())
    if IN_HANDOUT:
        return f"python {command_of([shown(ROOT / 'judge.py'), 'practice', problem])}"
    python = ["py", "-3"] if sys.platform == "win32" else []
    return command_of([*python, script, "practice", problem])


def is_in(language: str | None, path: Path) -> bool:
    return any(language in (None, each.name) for each in languages_of(path))


def files_of(problem: str, language: str | None = None) -> list[Path]:
    """The learner's files for a problem, whether written in or not."""
    files = sorted((HOME / problem).glob("*"))
    return [path for path in files if path.stem == problem and is_in(language, path)]


def written_files(
    problem: str, is_starter: Callable[[str], bool], language: str | None
) -> list[Path]:
    return [path for path in files_of(problem, language) if not is_starter(source_text(path))]


def write_new(path: Path, text: str) -> None:
    if text and not path.exists():
        path.write_bytes(text.encode())


def start(problem: str, language: str) -> None:
    """Puts the starter, the statement and the hints in the problem's folder. Replaces nothing."""
    lessons, folder = TESTDATA / problem, HOME / problem
    starter = next(filter(partial(is_in, language), starters_in(lessons)), None)
    if starter is None:
        raise JudgeError(f"{problem} has no starter in {language}")
    folder.mkdir(parents=True, exist_ok=True)
    source = folder / (problem + starter.suffix)
    write_new(source, source_text(starter))
    for page in PAGES.values():
        # A link must lead to the same file from here.
        lesson = re.sub(r"\]\((?!\w+:|#)", f"](../../testdata/{problem}/", text_of(lessons / page))
        title, statement = lesson.partition("\n")[0], statement_in(lesson)
        write_new(
            folder / page.replace("README", "statement"), statement and f"{title}\n\n{statement}"
        )
        write_new(folder / page.replace("README", "hints"), hints_in(lesson))
    print_statements(problem)
    print(f"write: {shown(source)}\nthen:  {command_for(problem)}")


def print_statements(problem: str) -> None:
    if IN_HANDOUT:
        print_pages("read", HOME / problem, problem, ".html")
    else:
        print_pages("read", HOME / problem, "statement")


def print_pages(label: str, folder: Path, stem: str, suffix: str = ".md") -> None:
    pages = [folder / f"{stem}{suffix}", folder / f"{stem}.zh{suffix}"]
    if found := [shown(page) for page in pages if page.is_file()]:
        print(f"{label + ':':6} {' or '.join(found)}")


def judge_file(problem: str, source: Path, options: Options) -> Outcome:
    try:
        program = build_as_asked(options, source)
    except CompileError as error:
        return Outcome(source, failure=Result("CE", str(error)))
    with scratch_folder() as scratch:
        (suite,) = suites_of(options, [problem], scratch)
        skipped = [
            f"the case {name} is skipped: {reason}" for name, reason in suite.skipped.items()
        ]
        outcome = Outcome(
            source,
            total=len(suite.cases),
            program=program,
            uses_files=bool(suite.problem.rules.file_io),
            notes=(program.note, *suite.notes, *skipped),
        )
        # The sample comes first, since its failure is the easiest to follow.
        suite = replace(
            suite, cases=sorted(suite.cases, key=lambda case: "sample" not in case.name)
        )
        with closing(judge_all([(suite, program)], options.jobs, scratch)) as results:
            for passed, (name, result) in enumerate(zip(suite.case_names, results)):
                if not result.passed:
                    return replace(outcome, passed=passed, failure=result, case=name)
    return replace(outcome, passed=outcome.total)


def print_what_follows(problem: str) -> None:
    if IN_HANDOUT:
        return
    print_pages("lesson", TESTDATA / problem, "README")
    if (SOLUTIONS / f"{problem}.rs").is_file():
        print(f"our solution: {shown(SOLUTIONS / f'{problem}.rs')}")
    for address in judges_of(problem)[:1]:
        print(f"the real judge: {address}")
    print(f"what is next: {command_for(problem).removesuffix(problem).strip()}")


def practise(problem: str, options: Options) -> int:
    if require_problem(problem) not in course_order():
        raise JudgeError(f"{problem} has no statement, so there is nothing to solve")
    files = files_of(problem, options.language)
    if not files:
        start(problem, options.language or "rust")
        return 0
    written = written_files(problem, starter_recogniser(), options.language)
    if not written:
        print(f"not started: write your solution in {' or '.join(map(shown, files))}")
        print_statements(problem)
        return 1
    outcomes = []
    for source in written:
        outcomes.append(judge_file(problem, source, options))
        outcomes[-1].explain()
        print(painted(outcomes[-1].summary(), outcomes[-1].failure is None))
    if any(outcome.failure for outcome in outcomes):
        print_pages("hints", HOME / problem, "hints")
        return 1
    print_what_follows(problem)
    return 0


def show_course(options: Options) -> int:
    problems, is_starter = course_order(), starter_recogniser()
    room = widest(problems)
    failing: dict[str, Outcome] = {}
    not_started = []
    for problem in problems:
        written = written_files(problem, is_starter, options.language)
        outcomes = [judge_file(problem, source, options) for source in written]
        solved = [outcome for outcome in outcomes if outcome.failure is None]
        if not outcomes:
            not_started.append(problem)
            print(f"{padded(problem, room)}  not started")
            continue
        if not solved:
            failing[problem] = outcomes[0]
        state = painted("solved " if solved else "failing", bool(solved))
        print(f"{padded(problem, room)}  {state}  {'; '.join(each.summary() for each in outcomes)}")
        if solved:
            solved[0].explain()
    for problem, outcome in failing.items():
        print(f"\n{shown(outcome.source)}:")
        outcome.explain()
        print_pages("hints", HOME / problem, "hints")
    left = [*failing, *not_started]
    print(f"\n{len(problems) - len(left)} of {len(problems)} solved")
    if left:
        print(f"next: {command_for(left[0])}")
    return 1 if failing else 0


def main(options: Options) -> int:
    return practise(options.problem, options) if options.problem else show_course(options)
