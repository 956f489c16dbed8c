"""`judge.py stress`: random inputs against a sure solution, and a small one when they disagree."""

from __future__ import annotations

import hashlib
import random
import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from judging.build.programs import build_helper, submitted_program
from judging.commands.shared import our_program, request_of, rule_flags
from judging.judge.referees import run_with_files
from judging.load.cases import CaseMaker
from judging.load.files import Stored
from judging.load.rules import Rules
from judging.load.suites import stated_rules
from judging.paths import cache_folder, scratch_folder, shown
from judging.report.lines import print_notes, print_result, print_totals
from judging.run.process import HELPER_LIMITS, Program, run
from judging.verdicts import JudgeError, Result, clipped, visible

LARGEST_SIZE = 100
SHRINK_SIZES = (*range(1, 11), 13, 17, 22, 30, 40, 55, 75)
# A generator that is a program takes far longer to ask than an oracle.
TRIES_OF_AN_ORACLE, TRIES_OF_A_PROGRAM = 100, 15
LINES_SHOWN = 20

Generator = Callable[[random.Random, int], bytes]
Solver = Callable[[bytes], "bytes | None"]


@dataclass(frozen=True)
class Failure:
    given: bytes
    answer: bytes | None
    result: Result


def save_case(path: Path, given: bytes, answer: bytes | None) -> Stored:
    path.write_bytes(given)
    if answer is None:
        return Stored(path.stem, path)
    path.with_suffix(".out").write_bytes(answer)
    return Stored(path.stem, path, path.with_suffix(".out"))


def printed_by(role: str, program: Program, given: bytes = b"", file_io: str = "") -> bytes:
    with scratch_folder() as scratch:
        stdin, output = scratch / "given", scratch / "output"
        stdin.write_bytes(given)
        if file_io:  # it may use the files or the streams
            finished, _ = run_with_files(program, HELPER_LIMITS, stdin, output, file_io, stdin)
        else:
            finished = run(program, HELPER_LIMITS, stdin, output)
        if not finished.clean:
            start = clipped(given.decode(errors="surrogateescape"))
            raise finished.failure(f'the {role}, given "{start}",' if given else f"the {role}")
        return output.read_bytes()


def generator_of(source: Path | None, rules: Rules) -> Generator:
    if source:
        program = build_helper("generator", source)
        return lambda rng, size: printed_by(
            "generator", program.with_args(rng.getrandbits(31), size)
        )
    if oracle := rules.oracle:
        return lambda rng, size: oracle.text("generate", rng, size)
    raise JudgeError("give --generator FILE, or a PROBLEM whose problem.ini names an oracle")


def solver_of(source: Path | None, rules: Rules) -> Solver:
    if source:
        program = build_helper("brute force", source)
        return lambda given: printed_by("brute force", program, given, rules.file_io)
    if (oracle := rules.oracle) and oracle.defines("solve"):
        return lambda given: oracle.text("solve", given.decode())
    if rules.checker or rules.interactor:
        return lambda _: None
    raise JudgeError("give --brute FILE, a checker, or a PROBLEM whose oracle has solve")


@dataclass(frozen=True)
class Stress:
    program: Program
    maker: CaseMaker
    generator: Generator
    solver: Solver
    tries_a_size: int
    seed: int

    def generate(self, size: int, attempt: str) -> bytes:
        return self.generator(random.Random(f"{self.seed} {attempt}"), size)

    def attempt(self, given: bytes) -> Failure | None:
        oracle, text = self.maker.rules.oracle, given.decode(errors="surrogateescape")
        if oracle and (reason := oracle.unfairness(text)):
            raise JudgeError(f'the generator made an invalid input: {reason}\n"{clipped(text)}"')
        answer = self.solver(given)
        with scratch_folder() as scratch:
            case = self.maker.make(save_case(scratch / "case.in", given, answer))
            result = case.judge(self.program, scratch)
        return None if result.passed else Failure(given, answer, result)

    def smaller_failures(self, failure: Failure, failing_size: int) -> Iterator[Failure]:
        """Asks the generator again, since cutting up an input rarely leaves a valid one."""
        tried = set()
        for size in [*(size for size in SHRINK_SIZES if size < failing_size), failing_size]:
            inputs = (self.generate(size, f"{size} {index}") for index in range(self.tries_a_size))
            for given in sorted(inputs, key=len):
                if len(given) < len(failure.given) and given not in tried:
                    tried.add(given)
                    if found := self.attempt(given):
                        failure = found
                        yield failure


def size_of_run(index: int, runs: int) -> int:
    """From 1 to the largest, slowly at first."""
    return 1 + int((LARGEST_SIZE - 1) * (index / max(runs - 1, 1)) ** 2)


def repeat_command(options: Namespace, seed: int) -> str:
    words = [sys.argv[0], "stress", *filter(None, [options.problem]), "--seed", str(seed)]
    for name in ("runs", "solution", "command", "brute", "generator", "data", *rule_flags(options)):
        if (value := getattr(options, name)) is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    return visible(shlex.join(words))


def report(failure: Failure, options: Namespace, seed: int) -> None:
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


def main(options: Namespace) -> int:
    own = options.solution is None and options.command is None
    if own and not options.problem:
        raise JudgeError("name a PROBLEM, or give --solution or --command")
    request = request_of(options, [options.problem] if options.problem else [], own)
    seed = random.randrange(10**6) if options.seed is None else options.seed
    with scratch_folder() as scratch:
        rules = request.rules(stated_rules(request, scratch))
        generator, solver = generator_of(options.generator, rules), solver_of(options.brute, rules)
        program = submitted_program(options.solution, options.command)
        print_notes([program.note] if program else [])
        tries = TRIES_OF_A_PROGRAM if options.generator else TRIES_OF_AN_ORACLE
        program, maker = program or our_program(options.problem), CaseMaker(rules, own)
        stress = Stress(program, maker, generator, solver, tries, seed)
        for index in range(options.runs):
            size = size_of_run(index, options.runs)
            if failure := stress.attempt(stress.generate(size, str(index))):
                print(f"run {index + 1} failed; looking for a smaller input")
                try:
                    for smaller in stress.smaller_failures(failure, size):
                        failure = smaller
                finally:  # Ctrl-C keeps the smallest so far
                    report(failure, options, seed)
                return print_totals(index, 1)
    print(f"seed: {seed}")
    return print_totals(options.runs, 0)
