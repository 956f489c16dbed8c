"""lights_out_large, by Gaussian elimination on the board's shorter side: no polynomials."""

from __future__ import annotations

from random import Random

from problems.gf2 import Span
from problems.grammar import Lines
from problems.sizes import LARGEST_MODEST, amount


def neighbours(row: int, cols: int) -> int:
    return (row << 1 ^ row >> 1) & ((1 << cols) - 1)


def chase(lights: list[int], cols: int, first_row: int) -> list[int]:
    """The presses, and one more row: what stays lit."""
    presses = [0, first_row]
    for row in lights:
        presses.append(row ^ presses[-1] ^ neighbours(presses[-1], cols) ^ presses[-2])
    return presses[1:]


def first_rows(lights: list[int], cols: int) -> tuple[int | None, list[int]]:
    """One first row that works, and a basis of those that change nothing."""
    # A chase commutes with `neighbours`, so one button's effect gives all the others'.
    effects = [0, chase([0] * len(lights), cols, 1)[-1]]
    while len(effects) <= cols:
        effects.append(neighbours(effects[-1], cols) ^ effects[-2])
    span = Span(effects[1:])
    return span.express(chase(lights, cols, 0)[-1]), span.kernel


def first_rows_of_wide(grid: list[str]) -> tuple[int | None, list[int]]:
    """The same, found by chasing from left to right."""
    height = len(grid)
    columns = [int("".join(column), 2) for column in zip(*grid)]

    def top_row(lights: list[int], first_column: int) -> int:
        presses = chase(lights, height, first_column)[:-1]
        return int("".join(str(column >> (height - 1)) for column in presses), 2)

    working, quiet = first_rows(columns, height)
    dark = [0] * len(columns)
    return None if working is None else top_row(columns, working), [top_row(dark, q) for q in quiet]


def solve(given: str) -> str:
    header, *lines = given.strip().splitlines()
    rows, cols = map(int, header.split())
    grid = [line.replace(" ", "") for line in lines]
    lights = [int(row, 2) for row in grid]
    first, quiet = first_rows(lights, cols) if cols <= rows else first_rows_of_wide(grid)
    if first is None:
        return "IMPOSSIBLE\n"
    for _, (change, _) in sorted(Span(quiet).pivots.items(), reverse=True):
        first = min(first, first ^ change)
    presses = chase(lights, cols, first)[:-1]
    return f"{len(quiet)}\n" + "".join(f"{row:0{cols}b}\n" for row in presses)


def spell(lights: list[int], cols: int) -> str:
    rows = (f"{row:0{cols}b}" for row in lights)
    return f"{len(lights)} {cols}\n" + "".join(f"{row}\n" for row in rows)


def pressed_at_random(rng: Random, rows: int, cols: int) -> list[int]:
    presses = [0, *(rng.getrandbits(cols) for _ in range(rows)), 0]
    triples = zip(presses, presses[1:], presses[2:])
    return [above ^ row ^ neighbours(row, cols) ^ below for above, row, below in triples]


def solvable(rng: Random, rows: int, cols: int) -> str:
    return spell(pressed_at_random(rng, rows, cols), cols)


def uniform(rng: Random, rows: int, cols: int) -> str:
    return spell([rng.getrandbits(cols) for _ in range(rows)], cols)


def one_light_wrong(rng: Random, rows: int, cols: int, row: int, col: int) -> str:
    lights = pressed_at_random(rng, rows, cols)
    lights[row] ^= 1 << (cols - 1 - col)
    return spell(lights, cols)


def generate(rng: Random, size: int) -> str:
    rows = amount(rng, size, 1, 2 * size, 50_000)
    cols = amount(rng, size, 1, 2 * size, min(50_000, 2_250_000 // rows))
    rows, cols = rng.sample([rows, cols], 2)
    if size <= LARGEST_MODEST and rng.random() < 0.5:
        # These squares have many solutions, where most shapes have one.
        rows = cols = rng.choice([5, 6]) * 2 ** rng.randint(0, 1 + size // 15) - 1
    if rng.random() < 0.2:
        return uniform(rng, rows, cols)
    return solvable(rng, rows, cols) if rng.random() < 0.9 else spell([0] * rows, cols)


def validate(given: str) -> None:
    with Lines(given) as lines:
        rows, cols = lines.numbers(2, 1, 50_000)
        for _ in range(rows):
            lines.bits(cols)
