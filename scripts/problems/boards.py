"""A Lights Out board as one integer; the top left cell is the highest bit."""

from __future__ import annotations

from functools import cache
from random import Random

from problems.gf2 import Span, combine


@cache
def effects(rows: int, cols: int) -> list[int]:
    """For each button, the lights that it toggles."""
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    return [
        sum(1 << i for i, (r, c) in enumerate(cells) if abs(r - row) + abs(c - col) <= 1)
        for row, col in cells
    ]


@cache
def equations(rows: int, cols: int) -> Span:
    return Span(effects(rows, cols))


def solutions(rows: int, cols: int, lights: int) -> list[int]:
    """All of them, from one equation a light: nothing is chased."""
    presses = equations(rows, cols).express(lights)
    found = [] if presses is None else [presses]
    for quiet in equations(rows, cols).kernel:
        found += [presses ^ quiet for presses in found]
    return found


def random_board(rng: Random, rows: int, cols: int) -> int:
    """Mostly made by presses: a uniform board of a singular shape is rarely solvable."""
    bits = rng.getrandbits(rows * cols)
    return combine(effects(rows, cols), bits) if rng.random() < 0.85 else bits


@cache
def spell_row(bits: str) -> str:
    return " ".join(bits) + "\n"


def spell(rows: int, cols: int, board: int) -> str:
    bits = f"{board:0{rows * cols}b}"
    return "".join([spell_row(bits[start : start + cols]) for start in range(0, len(bits), cols)])
