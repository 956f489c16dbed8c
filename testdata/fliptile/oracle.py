"""fliptile, by listing every solution of the linear system."""

from __future__ import annotations

from random import Random

from problems.boards import effects, equations, random_board, solutions, spell, tied_presses
from problems.gf2 import combine
from problems.grammar import Lines
from problems.sizes import amount


def solve(given: str) -> str:
    height, width, *cells = given.split()
    rows, cols = int(height), int(width)
    found = solutions(rows, cols, int("".join(cells), 2))
    if not found:
        return "IMPOSSIBLE\n"
    return spell(rows, cols, min(found, key=lambda presses: (bin(presses).count("1"), presses)))


def board(rng: Random, rows: int, cols: int) -> str:
    return f"{rows} {cols}\n" + spell(rows, cols, random_board(rng, rows, cols))


def from_presses(rows: int, cols: int, presses: int, wrong: int = 0) -> str:
    """The board that these presses make, with the lights of `wrong` toggled."""
    return f"{rows} {cols}\n" + spell(rows, cols, combine(effects(rows, cols), presses) ^ wrong)


def with_first_row(rng: Random, rows: int, cols: int, first_row: int) -> str:
    below = (rows - 1) * cols
    return from_presses(rows, cols, first_row << below | rng.getrandbits(below))


def tied(rng: Random, rows: int, cols: int) -> str:
    """Two solutions are equally short, if the shape has several."""
    return from_presses(rows, cols, tied_presses(rng, equations(rows, cols).kernel))


def one_light_wrong(rng: Random, rows: int, cols: int, light: int) -> str:
    """Lights count from the bottom right."""
    return from_presses(rows, cols, rng.getrandbits(rows * cols), 1 << light)


def generate(rng: Random, size: int) -> str:
    """Prefers shapes with several solutions, which are the minority."""
    sides = [amount(rng, size, 1, 2 + size // 2, 15) for _ in range(2 * rng.choice([1, 6, 6]))]
    if size > 60 and rng.random() < 0.5:
        least = rng.choice([11, 15])  # where the answer may have over a hundred presses
        sides = [max(side, least) for side in sides]
    shapes = zip(sides[::2], sides[1::2])
    return board(rng, *max(shapes, key=lambda shape: len(equations(*shape).kernel)))


def validate(given: str) -> None:
    with Lines(given) as lines:
        rows, cols = lines.numbers(2, 1, 15)
        for _ in range(rows):
            lines.numbers(cols, 0, 1)
