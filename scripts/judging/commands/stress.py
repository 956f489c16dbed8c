"""`judge.py stress`: random inputs against a sure solution, and a small one when they disagree."""

from __future__ import annotations

import random
import sys
from dataclasses import replace
from pathlib import Path

from judging.commands.options import Options
from judging.commands.shared import (
    build_as_asked,
    command_line,
    notes_on_learners_files,
    problems_of,
    submitted_program,
)
from judging.encoding import read_text
from judging.files import scratch_folder
from judging.judge.stress import (
    Failure,
    Stress,
    generator_of,
    oracle_of,
    size_of_run,
    solver_of,
)
from judging.judge.suites import prepare_stored, with_time_limit
from judging.load.ini import INI
from judging.load.problem import Comparison, Problem
from judging.paths import cache_folder, shown, source_of
from judging.report import print_notes, print_result, print_totals
from judging.verdicts import JudgeError, clipped, visible

LINES_SHOWN = 20


def report(failure: Failure, options: Options, seed: int) -> None:
    # With no problem to group them by, failures of unrelated programs must not share a folder.
    saved = failure.save_in(cache_folder(f"stress/{options.problem or failure.name}"))
    print_result(failure.name, failure.result)
    lines = failure.given.decode(errors="surrogateescape").splitlines()
    print("input:", *(clipped(line) for line in lines[:LINES_SHOWN]), sep="\n    ")
    if len(lines) > LINES_SHOWN:
        print(f"    ... and {len(lines) - LINES_SHOWN} more lines")
    again = command_line(*sys.argv[1:], *(["--seed", str(seed)] if options.seed is None else []))
    print(f"saved: {shown(saved)}\nseed: {seed}\nrepeat: {visible(again)}")


def sole_problem(options: Options, scratch: Path) -> Problem:
    """The problem whose rules apply. It need have no cases."""
    if not (options.problem or options.data):
        options = replace(options, data=scratch)  # which is empty, so only the flags count
    names = [options.problem] if options.problem else []
    problems = problems_of(options, names, scratch, options.judges_our_program)
    stated = [p for p in problems if p.has_cases or (p.folder / INI).exists()] or problems[:1]
    if options.data and len(stated) > 1 and not stated[1].folder.is_relative_to(stated[0].folder):
        raise JudgeError(f"{shown(options.data)} holds several problems; give one of them")
    return with_time_limit(stated[0], scratch)


def fails_the_sample(problem: Problem, scratch: Path) -> bool:
    """Whether the oracle's `solve` gets the case `sample` wrong, and so is another problem's."""
    oracle = oracle_of(problem.rules)
    samples = [case for case in problem.cases if case.name == "sample" and case.answer]
    if not (oracle and samples and oracle.defines("solve")):
        return False
    rules = replace(samples[0].rules, interactor=None)
    if rules.comparison.style != "tokens":
        rules = replace(rules, comparison=Comparison("tokens"))
    sample = prepare_stored(replace(samples[0], rules=rules), outside=True, scratch=scratch)
    try:
        output = oracle.text("solve", read_text(sample.given))
    except JudgeError:
        return True
    (scratch / "oracle.out").write_bytes(output)
    return not sample.check(scratch / "oracle.out").passed


def main(options: Options) -> int:
    if options.judges_our_program and not options.problem:
        raise JudgeError("name a PROBLEM, or give --solution or --command")
    seed = random.randrange(10**6) if options.seed is None else options.seed
    with scratch_folder() as scratch:
        problem = sole_problem(options, scratch)
        generator = options.generator or problem.rules.generator
        rules, notes = replace(problem.rules, pinned=(), generator=generator), list(problem.notes)
        misfit = f"the oracle of {problem.name} gets its sample wrong"
        if options.brute and generator and fails_the_sample(problem, scratch):
            rules = replace(rules, oracle=None)
            notes.append(f"{misfit}, so it does not check the inputs")
        make, solve = generator_of(rules), solver_of(options.brute, rules)
        program = submitted_program(options) or build_as_asked(options, source_of(problem.name))
        if options.judges_our_program:
            notes += notes_on_learners_files([problem.name], "stress")
        print_notes([*notes, program.note])
        stress = Stress(program, rules, make, solve, seed)
        for index in range(options.runs):
            size = size_of_run(index, options.runs)
            failure = stress.attempt(stress.generate(size, str(index)))
            if failure is None:
                continue
            # Only now, since a slow oracle may take long over a sample.
            if rules.oracle and fails_the_sample(problem, scratch):
                raise JudgeError(f"{misfit}; rewrite it, or give --brute and --generator")
            print(f"run {index + 1} failed; looking for a smaller input")
            try:
                for smaller in stress.smaller_failures(failure, size):
                    failure = smaller
            finally:  # Ctrl-C keeps the smallest so far
                report(failure, options, seed)
            return print_totals(index, 1)
    print(f"seed: {seed}")
    return print_totals(options.runs, 0)
