"""What the commands make of their common options."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from judging.build.debugging import build_for_debugging
from judging.build.hints import habits_in
from judging.build.lenient import build_leniently
from judging.build.programs import Builder, build, command_program
from judging.commands.options import Options
from judging.judge.suites import Suite, make_suite
from judging.load.course import PAGES
from judging.load.ini import INI
from judging.load.practice import files_of
from judging.load.problem import Problem
from judging.load.problems import Request, load
from judging.paths import IN_HANDOUT, ROOT, TESTDATA, cache_folder, problem_names, shown, source_of
from judging.report import print_detail
from judging.run.program import Program
from judging.run.sandbox import Sandbox, open_sandbox
from judging.run.system import command_of
from judging.verdicts import CompileError, JudgeError
from judging.workers import in_order

WARNING_LINES_SHOWN = 20


def problems_of(
    options: Options, names: Sequence[str], scratch: Path, ours: bool = False
) -> list[Problem]:
    """The named problems, or all. `ours` tells that the programs of src/bin are judged."""
    return load(Request(names, options.data, options.rule_flags(), ours), scratch)


def suites_of(
    options: Options, names: Sequence[str], scratch: Path, ours: bool = False
) -> list[Suite]:
    """Those problems, ready to judge. At least one has cases, as has each of ours that is meant."""
    patterns = options.case or ()
    problems = problems_of(options, names, scratch, ours)
    prepare = partial(make_suite, scratch=scratch, patterns=patterns)
    suites = list(in_order(prepare, problems, options.jobs))
    empty = [suite for suite in suites if not suite.cases]
    if len(empty) == len(suites):
        if patterns:
            raise JudgeError(f"no case matches {' or '.join(patterns)}")
        lines = [f"no cases in {shown(options.data or TESTDATA)}"]
        for suite in suites:
            lines += [f"skipped {name}: {reason}" for name, reason in suite.skipped.items()]
            lines += suite.notes
        raise JudgeError("\n".join(lines))
    if empty and (names or ours) and not (options.data or patterns):
        raise JudgeError(f"no cases in {shown(empty[0].problem.folder)}")
    return suites


def require_true_names(problems: Sequence[Problem], data: Path | None) -> None:
    """Refuses problems of --data that have no names of their own, or that of one of ours."""
    names, folders = {each.name for each in problems}, {each.folder for each in problems}
    if data and min(len(names), len(folders)) < len(problems):
        advice = "give one of them, or name each subfolder as a PROBLEM"
        raise JudgeError(f"{shown(data)} holds several problems; {advice}")
    for problem in problems if data else ():
        folder, rules = problem.folder.resolve(), problem.rules
        has_page = (folder / INI).exists() and any((folder / p).exists() for p in PAGES.values())
        oracle = rules.model_solution or rules.oracle
        is_own = has_page or (oracle and oracle.is_relative_to(folder))
        if is_own and problem.name != folder.name and problem.name in problem_names():
            raise JudgeError(
                f"{shown(problem.folder)} has a statement or an oracle of its own, and so is not"
                f" our {problem.name}; give either that name or --data. For both, copy our"
                " folder beside yours, and give the folder that holds the two as --data"
            )


def sandbox_hiding(*paths: Path | None, remedy: str) -> Sandbox:
    secrets = [ROOT, Path.home(), cache_folder("programs").parent, *filter(None, paths)]
    return open_sandbox(secrets, remedy)


def build_as_asked(options: Options, source: Path, sandbox: Sandbox | None = None) -> Program:
    """Builds as --debug and --lenient ask. A compile error comes with its hints."""
    builder: Builder = build_for_debugging if options.debug else build
    try:
        if options.lenient:
            return build_leniently(source, sandbox, build=builder)
        return builder(source, sandbox)
    except CompileError as error:
        raise CompileError("\n".join([str(error), *hints(source, str(error), {"CE"})])) from None


def hints(
    source: Path, compiler_message: str, verdicts: set[str], uses_files: bool = False
) -> list[str]:
    """Advice on the habits that may have caused these verdicts, or that a real judge may refuse."""
    if not source.is_file():
        return []
    lines = []
    for habit in habits_in(source, compiler_message, uses_files):
        if any(habit.may_cause(verdict, compiler_message) for verdict in verdicts):
            lines += [f"hint: {habit.english}", f"hint: {habit.chinese}"]
        elif habit.forgiven and "CE" not in verdicts:
            lines += [f"warning: {habit.english}", f"warning: {habit.chinese}"]
    return lines


def print_advice(source: Path, program: Program, verdicts: set[str], uses_files: bool) -> None:
    """Prints what may explain a failure: the compiler's warnings, and hints on habits."""
    if verdicts - {"AC"} and program.warnings.strip():
        lines = program.warnings.strip().split("\n")
        print("the compiler warned:")
        print_detail("\n".join(line[:200] for line in lines[:WARNING_LINES_SHOWN]))
        if len(lines) > WARNING_LINES_SHOWN:
            print_detail("...")
    for line in hints(source, program.warnings, verdicts, uses_files):
        print(line)


def submitted_program(options: Options, sandbox: Sandbox | None = None) -> Program | None:
    """The program that --solution or --command names, if either is given."""
    if options.solution is not None:
        return build_as_asked(options, options.solution, sandbox)
    if options.sandbox:
        raise JudgeError("--sandbox takes --solution")
    if options.lenient:
        raise JudgeError("--lenient takes --solution")
    if options.command is None:
        return None
    if options.debug:
        raise JudgeError("--debug takes --solution")
    return command_program(options.command)


def our_program(name: str) -> Program:
    return build(source_of(name))


def command_line(*words: str) -> str:
    """A command of the judge, as the user would type it."""
    if IN_HANDOUT:
        return f"python {command_of([shown(ROOT / 'judge.py'), *words])}"
    python = ["py", "-3"] if sys.platform == "win32" else []
    return command_of([*python, shown(Path(sys.argv[0]).absolute()), *words])


def notes_on_learners_files(problems: Sequence[str], command: str) -> Iterator[str]:
    """For a command that has taken our programs, where a learner may think it took theirs."""
    for problem in problems:
        for path in files_of(problem, "rust" if command == "check" else None):
            words = [shown(path)] if command == "check" else [problem, "--solution", shown(path)]
            theirs = command_line(command, *words)
            yield f"this is our src/bin/{problem}.rs, and not your file; for yours: {theirs}"
