"""`judge.py stress`: random inputs against a sure solution, and a small one when they disagree."""

from __future__ import annotations

import hashlib
import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from judging.build.programs import build_for_jury
from judging.commands.options import Options
from judging.commands.shared import build_as_asked, problems_of, submitted_program
from judging.encoding import read_text
from judging.files import scratch_folder
from judging.judge.answers import model_program, output_of
from judging.judge.cases import prepare_case
from judging.judge.helpers import PythonHelper
from judging.judge.suites import prepare_stored, with_time_limit
from judging.load.ini import INI
from judging.load.problem import Case, Comparison, Problem, Rules
from judging.paths import cache_folder, shown, source_of
from judging.report.lines import print_notes, print_result, print_totals
from judging.run.program import Program
from judging.run.system import command_of
from judging.verdicts import JudgeError, Result, clipped, visible

LARGEST_SIZE = 100
SHRINK_SIZES = (*range(1, 11), 13, 17, 22, 30, 40, 55, 75)
# A generator that is a program takes far longer to ask than an oracle.
TRIES_OF_AN_ORACLE, TRIES_OF_A_PROGRAM = 100, 15
BYTES_TRIED_A_SIZE = 2 << 20
LINES_SHOWN = 20

Generator = Callable[[random.Random, int], bytes]
Solver = Callable[[bytes], "bytes | None"]


@dataclass(frozen=True)
class Failure:
    given: bytes
    answer: bytes | None
    result: Result


def save_case(path: Path, given: bytes, answer: bytes | None) -> Case:
    path.write_bytes(given)
    if answer is None:
        return Case(path.stem, path)
    path.with_suffix(".out").write_bytes(answer)
    return Case(path.stem, path, path.with_suffix(".out"))


def oracle_of(rules: Rules) -> PythonHelper | None:
    return PythonHelper("oracle", rules.oracle) if rules.oracle else None


def generator_of(source: Path | None, rules: Rules) -> Generator:
    if source:
        program = build_for_jury("generator", source)
        return lambda rng, size: output_of(
            "generator", program.with_args(rng.getrandbits(31), size)
        )
    if oracle := oracle_of(rules):
        return lambda rng, size: oracle.text("generate", rng, size)
    raise JudgeError("give --generator FILE, or a PROBLEM whose oracle has generate")


def solver_of(source: Path | None, rules: Rules) -> Solver:
    if source:
        program = build_for_jury("brute force", source)
        return lambda given: output_of("brute force", program, given, rules.file_io)
    if rules.model_solution and not rules.interactor:
        model = model_program(rules.model_solution)
        return lambda given: output_of("oracle", model, given, rules.file_io)
    if (oracle := oracle_of(rules)) and oracle.defines("solve"):
        return lambda given: oracle.text("solve", given.decode())
    if rules.checkers or rules.interactor:
        return lambda _: None
    raise JudgeError("give --brute FILE, a checker, or a PROBLEM whose oracle has solve")


@dataclass(frozen=True)
class Stress:
    program: Program
    rules: Rules
    generator: Generator
    solver: Solver
    tries_a_size: int
    seed: int

    def generate(self, size: int, attempt: str) -> bytes:
        return self.generator(random.Random(f"{self.seed} {attempt}"), size)

    def attempt(self, given: bytes) -> Failure | None:
        oracle, text = oracle_of(self.rules), given.decode(errors="surrogateescape")
        reason = oracle and oracle.validation_error(text)
        if reason:
            raise JudgeError(f'the generator made an invalid input: {reason}\n"{clipped(text)}"')
        answer = self.solver(given)
        with scratch_folder() as scratch:
            case = replace(save_case(scratch / "case.in", given, answer), rules=self.rules)
            result = prepare_case(case).judge(self.program, scratch)
        return None if result.passed else Failure(given, answer, result)

    def some_inputs(self, size: int) -> Iterator[bytes]:
        room = BYTES_TRIED_A_SIZE
        for index in range(self.tries_a_size):
            given = self.generate(size, f"{size} {index}")
            yield given
            room -= len(given)
            if room < 0:
                return

    def smaller_failures(self, failure: Failure, failing_size: int) -> Iterator[Failure]:
        """Ever shorter ones, from the generator: cutting up an input rarely leaves a valid one."""
        tried = set()
        for size in [*(size for size in SHRINK_SIZES if size < failing_size), failing_size]:
            for given in sorted(self.some_inputs(size), key=len):
                if len(given) < len(failure.given) and given not in tried:
                    tried.add(given)
                    if found := self.attempt(given):
                        failure = found
                        yield failure


def size_of_run(index: int, runs: int) -> int:
    """From 1 to the largest, slowly at first."""
    return 1 + int((LARGEST_SIZE - 1) * (index / max(runs - 1, 1)) ** 2)


def repeat_command(options: Options, seed: int) -> str:
    words = [sys.argv[0], "stress"]
    if options.problem:
        words.append(options.problem)
    flags = {
        "seed": seed,
        "runs": options.runs,
        "solution": options.solution,
        "command": options.command,
        "brute": options.brute,
        "generator": options.generator,
        "data": options.data,
        **options.rule_flags(),
    }
    for name, value in flags.items():
        if value is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    if options.debug:
        words.append("--debug")
    return visible(command_of(words))


def report(failure: Failure, options: Options, seed: int) -> None:
    name = hashlib.sha256(failure.given).hexdigest()[:8]
    # With no problem to group them by, failures of unrelated programs must not share a folder.
    saved = cache_folder(f"stress/{options.problem or name}") / f"{name}.in"
    save_case(saved, failure.given, failure.answer)

    print_result(name, failure.result)
    lines = failure.given.decode(errors="surrogateescape").splitlines()
    print("input:", *(clipped(line) for line in lines[:LINES_SHOWN]), sep="\n    ")
    if len(lines) > LINES_SHOWN:
        print(f"    ... and {len(lines) - LINES_SHOWN} more lines")
    print(f"saved: {shown(saved)}\nseed: {seed}\nrepeat: {repeat_command(options, seed)}")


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
        rules, notes = replace(problem.rules, pinned=()), list(problem.notes)
        misfit = f"the oracle of {problem.name} gets its sample wrong"
        if options.brute and options.generator and fails_the_sample(problem, scratch):
            rules = replace(rules, oracle=None)
            notes.append(f"{misfit}, so it does not check the inputs")
        generator, solver = generator_of(options.generator, rules), solver_of(options.brute, rules)
        program = submitted_program(options) or build_as_asked(options, source_of(problem.name))
        print_notes([*notes, program.note])
        tries = TRIES_OF_A_PROGRAM if options.generator else TRIES_OF_AN_ORACLE
        stress = Stress(program, rules, generator, solver, tries, seed)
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
