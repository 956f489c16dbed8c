"""Holds a program to a sure solution on random inputs, and finds a small one that it fails."""

from __future__ import annotations

import hashlib
import math
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from judging.build.programs import build_for_jury
from judging.files import scratch_folder, write
from judging.judge.answers import model_program, output_of
from judging.judge.cases import prepare_case
from judging.judge.helpers import PythonHelper
from judging.load.problem import Case, Rules
from judging.run.program import Program
from judging.verdicts import JudgeError, Result, clipped

LARGEST_SIZE = 100
SHRINK_SIZES = (*range(1, 11), 13, 17, 22, 30, 40, 55, 75)
# A generator that is a program takes far longer to ask than an oracle.
TRIES_OF_AN_ORACLE, TRIES_OF_A_PROGRAM = 100, 15
BYTES_TRIED_A_SIZE = 2 << 20

Generator = Callable[[random.Random, int], bytes]
Solver = Callable[[bytes], "bytes | None"]


@dataclass(frozen=True)
class Failure:
    given: bytes
    answer: bytes | None
    result: Result

    @property
    def name(self) -> str:
        return hashlib.sha256(self.given).hexdigest()[:8]

    def save_in(self, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        if self.answer is not None:
            write(folder / f"{self.name}.out", self.answer)
        write(folder / f"{self.name}.in", self.given)
        return folder / f"{self.name}.in"


def oracle_of(rules: Rules) -> PythonHelper | None:
    return PythonHelper("oracle", rules.oracle) if rules.oracle else None


def generator_of(rules: Rules) -> Generator:
    if rules.generator:
        program = build_for_jury("generator", rules.generator)
        return lambda rng, size: output_of(
            "generator", program.with_args(rng.getrandbits(31), size)
        )
    if oracle := oracle_of(rules):
        return lambda rng, size: oracle.text("generate", rng, size)
    raise JudgeError("give --generator FILE, or a PROBLEM that has a generator")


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
            (scratch / "in").write_bytes(given)
            (scratch / "out").write_bytes(answer or b"")
            expected = None if answer is None else scratch / "out"
            case = Case("case", scratch / "in", expected, rules=self.rules)
            result = prepare_case(case).judge(self.program, scratch)
        return None if result.passed else Failure(given, answer, result)

    def some_inputs(self, size: int) -> Iterator[bytes]:
        room = BYTES_TRIED_A_SIZE
        for index in range(TRIES_OF_A_PROGRAM if self.rules.generator else TRIES_OF_AN_ORACLE):
            given = self.generate(size, f"{size} {index}")
            yield given
            room -= len(given)
            if room < 0:
                return

    def smaller_failures(
        self, failure: Failure, failing_size: int, deadline: float = math.inf
    ) -> Iterator[Failure]:
        """Ever shorter ones, from the generator: cutting up an input rarely leaves a valid one."""
        tried = set()
        for size in [*(size for size in SHRINK_SIZES if size < failing_size), failing_size]:
            for given in sorted(self.some_inputs(size), key=len):
                if time.monotonic() > deadline:
                    return
                if len(given) < len(failure.given) and given not in tried:
                    tried.add(given)
                    if found := self.attempt(given):
                        failure = found
                        yield failure


def size_of_run(index: int, runs: int) -> int:
    """From 1 to the largest, slowly at first."""
    return 1 + int((LARGEST_SIZE - 1) * (index / max(runs - 1, 1)) ** 2)


def own_stress(program: Program, rules: Rules, seed: int) -> Stress | None:
    """None unless the problem itself can make inputs, and judge them."""
    oracle = oracle_of(rules)
    can_make = rules.generator or (oracle and oracle.defines("generate"))
    can_solve = rules.model_solution or (oracle and oracle.defines("solve"))
    if can_make and (can_solve or rules.checkers or rules.interactor):
        return Stress(program, rules, generator_of(rules), solver_of(None, rules), seed)
    return None
