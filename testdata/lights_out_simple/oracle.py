"""lights_out_simple, by solving the 30 equations."""

from __future__ import annotations

from random import Random

from problems.boards import effects, random_board, solutions, some_of, spell
from problems.gf2 import combine
from problems.grammar import Lines

ROWS, COLS = 5, 6


def solve(given: str) -> str:
    (only,) = solutions(ROWS, COLS, int("".join(given.split()), 2))
    return spell(ROWS, COLS, only)


def with_first_row(rng: Random, first_row: int) -> str:
    below = (ROWS - 1) * COLS
    presses = first_row << below | rng.getrandbits(below)
    return spell(ROWS, COLS, combine(effects(ROWS, COLS), presses))


def generate(rng: Random, size: int) -> str:
    if rng.random() < 0.5:
        return with_first_row(rng, rng.randrange(1 << COLS))
    few_lit = some_of(rng, (1 << ROWS * COLS) - 1, rng.randint(0, size))
    return spell(ROWS, COLS, rng.choice([few_lit, random_board(rng, ROWS, COLS)]))


def validate(given: str) -> None:
    with Lines(given) as lines:
        for _ in range(ROWS):
            lines.numbers(COLS, 0, 1)
