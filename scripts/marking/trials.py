"""Builds and runs one student's programs. It finds facts, and draws no conclusion from them."""

from __future__ import annotations

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judging.build.hints import habits_in
from judging.build.languages import LANGUAGES, languages_of
from judging.build.lenient import build_leniently
from judging.build.programs import build
from judging.build.tools import MissingTool
from judging.judge.scores import score_of
from judging.judge.suites import Suite
from judging.run.program import Program
from judging.run.sandbox import Sandbox
from judging.verdicts import CompileError, JudgeError, Result
from marking.marks import UNGRADED, Mark
from marking.table import Line
from marking.workspace import Workspace


@dataclass
class Bench:
    """It builds each program once, and runs it on each case once."""

    suites: Mapping[str, Suite]
    workspace: Workspace
    sandbox: Sandbox | None
    lenient: bool
    scratch: Path
    programs: dict[Line, Program | CompileError] = field(default_factory=dict)
    results: dict[tuple[Line, str, int], Result] = field(default_factory=dict)
    marks: dict[tuple[Line, str], Mark] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)  # the judge's own, by problem

    def build(self, source: Path, usable: Sequence[Path]) -> Program:
        builder = build_leniently if self.lenient else build
        if languages_of(source):
            return builder(source, self.sandbox, usable)
        lacking = []
        for language in LANGUAGES:  # the teacher has named a text, so any language may be meant
            renamed = source.with_name(f"{source.name}{language.suffixes.split()[0]}")
            try:
                return builder(Path(shutil.copyfile(source, renamed)), self.sandbox, usable)
            except CompileError:
                continue
            except MissingTool:
                lacking.append(language.name)
        untried = f" but {', '.join(lacking)}, which could not be tried" if lacking else ""
        raise CompileError(f"it fails to build in every language{untried}")

    def built(self, attempt: Line) -> Program | CompileError:
        if attempt not in self.programs:
            usable = self.workspace.usable_by(attempt)
            try:
                self.programs[attempt] = self.build(self.workspace.places[attempt], usable)
            except CompileError as error:
                self.programs[attempt] = error
        return self.programs[attempt]

    def result(self, attempt: Line, problem: str, case: int) -> Result:
        key = attempt, problem, case
        if key not in self.results:
            try:
                program = self.built(attempt)
                if isinstance(program, CompileError):
                    self.results[key] = Result("CE", str(program))
                else:
                    prepared = self.suites[problem].cases[case]
                    self.results[key] = prepared.judge(program, self.scratch)
            except JudgeError as error:
                self.errors.setdefault(problem, str(error))
                self.results[key] = Result(UNGRADED)
        return self.results[key]

    def reaches(self, attempt: Line, problem: str, least: float) -> bool:
        """Whether it scores that much. No case is run once the rest cannot bring it there."""
        suite = self.suites[problem]
        at_best = [Result("AC")] * len(suite.cases)
        for case in range(len(at_best)):
            if score_of(suite.subtasks, suite.case_names, at_best).percent < least:
                return False
            at_best[case] = self.result(attempt, problem, case)
        return self.score(attempt, problem) >= least

    def beats(self, attempt: Line, problem: str, score: float) -> bool:
        return self.reaches(attempt, problem, score + 0.005)  # scores have two decimals

    def score(self, attempt: Line, problem: str) -> float:
        return self.mark(attempt, problem).score or 0

    def mark(self, attempt: Line, problem: str) -> Mark:
        if (attempt, problem) not in self.marks:
            suite, source = self.suites[problem], self.workspace.places[attempt]
            results = [self.result(attempt, problem, case) for case in range(len(suite.cases))]
            program = self.programs.get(attempt)
            message = program.warnings if isinstance(program, Program) else str(program or "")
            self.marks[attempt, problem] = Mark(
                results,
                score_of(suite.subtasks, suite.case_names, results).percent,
                file=attempt.short_name,
                build_note=program.note if isinstance(program, Program) else "",
                habits=habits_in(source, message, bool(suite.problem.rules.file_io)),
            )
        return self.marks[attempt, problem]

    def included_by(self, attempt: Line) -> list[Line]:
        """If it does not build, that may be any file but a program."""
        program, lines = self.programs.get(attempt), self.workspace.lines
        if isinstance(program, Program):
            return [lines[path] for path in program.inputs if path in lines]
        return [lines[p] for p in self.workspace.usable_by(attempt) if not lines[p].file.may_start]

    @property
    def may_be_the_machine(self) -> bool:
        return bool(self.errors) or any(each.may_be_the_machine for each in self.results.values())
