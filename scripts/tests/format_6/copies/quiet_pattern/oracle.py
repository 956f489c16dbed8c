"""quiet_pattern, from one equation a cell: nothing is chased."""

from __future__ import annotations

from functools import cache
from random import Random

from problems.boards import spell
from problems.gf2 import Span
from problems.grammar import Lines
from problems.sizes import LARGEST_SIZE, amount


@cache
def patterns(rows: int, cols: int) -> list[int]:
    """A basis of them."""

    def effect(row: int, col: int) -> int:
        near = (row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
        return sum(1 << (r * cols + c) for r, c in near if 0 <= r < rows and 0 <= c < cols)

    return Span(effect(row, col) for row in range(rows) for col in range(cols)).kernel


def solve(given: str) -> str:
    rows, cols = map(int, given.split())
    return spell(rows, cols, patterns(rows, cols)[0])


def shape(_rng: Random, rows: int, cols: int) -> str:
    return f"{rows} {cols}\n"


def generate(rng: Random, size: int) -> str:
    while size < LARGEST_SIZE:
        rows, cols = (amount(rng, size, 1, 2 + size, 40) for _ in range(2))
        if patterns(rows, cols):
            return shape(rng, rows, cols)
    return shape(rng, 39, 39)


def validate(given: str) -> None:
    with Lines(given) as lines:
        lines.require(patterns(*lines.numbers(2, 1, 40)), "this size has no pattern")
