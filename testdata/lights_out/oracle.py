"""lights_out, by solving the 30 equations."""

from __future__ import annotations

from random import Random

from problems.boards import effects, random_board, solutions, spell
from problems.gf2 import combine
from problems.grammar import Lines
from problems.sizes import amount

ROWS, COLS = 5, 6
CELLS = ROWS * COLS


def presses(bits: str) -> str:
    (only,) = solutions(ROWS, COLS, int(bits, 2))
    return spell(ROWS, COLS, only)


def solve(given: str) -> str:
    count, *cells = given.split()
    bits = "".join(cells)
    boards = (bits[k * CELLS : (k + 1) * CELLS] for k in range(int(count)))
    return "".join(f"PUZZLE #{k}\n{presses(board)}" for k, board in enumerate(boards, 1))


def boards(rng: Random, count: int) -> str:
    return f"{count}\n" + "".join(spell(ROWS, COLS, rng.getrandbits(CELLS)) for _ in range(count))


def mixed(rng: Random) -> str:
    """Each first row once, among dark, lit and repeated boards, which show what is not reset."""
    below = CELLS - COLS
    plans = (first << below | rng.getrandbits(below) for first in range(1 << COLS))
    made = [combine(effects(ROWS, COLS), plan) for plan in plans]
    made += [0, (1 << CELLS) - 1, made[-1]] * 12
    return f"{len(made)}\n" + "".join(spell(ROWS, COLS, each) for each in rng.sample(made, 100))


def generate(rng: Random, size: int) -> str:
    count = amount(rng, size, 1, size, 500)
    return f"{count}\n" + "".join(
        spell(ROWS, COLS, random_board(rng, ROWS, COLS)) for _ in range(count)
    )


def validate(given: str) -> None:
    with Lines(given) as lines:
        for _ in range(ROWS * lines.number(1, 10**6)):
            lines.numbers(COLS, 0, 1)
