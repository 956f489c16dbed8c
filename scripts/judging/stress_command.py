"""`judge.py stress`: random inputs against the oracle, and a small one when they disagree."""

from __future__ import annotations

import hashlib
import random
import shlex
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judging.build import build, user_program
from judging.cases import Case
from judging.grade import Contestant, grade, limits_for
from judging.paths import CACHE, TESTDATA, shown, source_of
from judging.problem import Helper, Problem, read_problem
from judging.verdicts import JudgeError, Result, clipped, print_result, print_totals

LARGEST_SIZE = 100
SHRINK_SIZES = (*range(1, 11), 13, 17, 22, 30, 40, 55, 75)
TRIES_A_SIZE = 100
LINES_SHOWN = 20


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


@dataclass(frozen=True)
class Stress:
    who: Contestant
    problem: Problem
    oracle: Helper
    seed: int
    scratch: Path

    def generate(self, size: int, attempt: str) -> bytes:
        return self.oracle.text("generate", random.Random(f"{self.seed} {attempt}"), size)

    def attempt(self, given: bytes) -> Failure | None:
        refereed = self.problem.checker or self.problem.interactor
        unsolved = refereed and not self.oracle.defines("solve")
        answer = None if unsolved else self.oracle.text("solve", given.decode())
        case = save_case(self.scratch / "case.in", given, answer)
        result = grade(self.who, case, self.problem, self.scratch)
        return None if result.passed else Failure(given, answer, result)

    def smaller_failures(self, failure: Failure, failing_size: int) -> Iterator[Failure]:
        """Asks the generator again, since cutting up an input rarely leaves a valid one."""
        tried = set()
        for size in [*(size for size in SHRINK_SIZES if size < failing_size), failing_size]:
            inputs = (self.generate(size, f"{size} {index}") for index in range(TRIES_A_SIZE))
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
    words = [sys.argv[0], "stress", options.problem, "--seed", str(seed)]
    for name in ("runs", "solution", "command", "time_limit", "memory_limit"):
        if (value := getattr(options, name)) is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    return shlex.join(words)


def report(failure: Failure, options: Namespace, seed: int) -> None:
    name = hashlib.sha256(failure.given).hexdigest()[:8]
    saved = CACHE / "stress" / options.problem / f"{name}.in"
    saved.parent.mkdir(parents=True, exist_ok=True)
    save_case(saved, failure.given, failure.answer)

    print_result(name, failure.result)
    lines = failure.given.decode().splitlines()
    print("input:", *(clipped(line) for line in lines[:LINES_SHOWN]), sep="\n    ")
    if len(lines) > LINES_SHOWN:
        print(f"    ... and {len(lines) - LINES_SHOWN} more lines")
    print(f"saved: {shown(saved)}\nseed: {seed}\nrepeat: {repeat_command(options, seed)}")


def main(options: Namespace) -> int:
    source = source_of(options.problem)
    problem = read_problem(TESTDATA / options.problem)
    if problem.oracle is None:
        raise JudgeError(f"testdata/{options.problem}/problem.ini names no oracle")
    theirs = user_program(options.solution, options.command)
    limits = limits_for(problem, theirs is None, options.time_limit, options.memory_limit)
    who = Contestant(theirs or [str(build(source))], limits, own=theirs is None)
    seed = random.randrange(10**6) if options.seed is None else options.seed

    with tempfile.TemporaryDirectory() as scratch:
        stress = Stress(who, problem, problem.oracle, seed, Path(scratch))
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
