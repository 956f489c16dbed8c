"""lights_out_simple, by solving the 30 equations."""

from __future__ import annotations

from random import Random

from problems.boards import solutions, spell
from problems.grammar import Lines

ROWS, COLS = 5, 6


def solve(given: str) -> str:
    (only,) = solutions(ROWS, COLS, int("".join(given.split()), 2))
    return spell(ROWS, COLS, only)


def generate(rng: Random, size: int) -> str:
    lit = rng.sample(range(ROWS * COLS), rng.randint(1, min(size, ROWS * COLS)))
    return spell(ROWS, COLS, sum(1 << cell for cell in lit))


def validate(given: str) -> None:
    with Lines(given) as lines:
        for _ in range(ROWS):
            lines.numbers(COLS, 0, 1)
