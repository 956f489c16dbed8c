"""lights_out_fewest, with no transform: visit every solution and count its presses."""

from __future__ import annotations

from random import Random

from judging.verdicts import WrongAnswer
from problems.boards import tied_presses
from problems.gf2 import weight
from problems.grammar import Lines
from problems.lights_out_large import chase, first_rows, pressed_at_random, spell, uniform
from problems.sizes import LARGEST_MODEST, LARGEST_SIZE, amount

# For all-lit squares that are too slow to solve here. 39 and 64: OEIS A075464.
# 61: by scoring all 2^40 solutions. 79: by two other programs that pair the classes.
KNOWN_FEWEST = {39: 561, 61: 1629, 64: 1838, 79: 2629}


def read_board(given: str) -> tuple[list[int], int]:
    _, width, *rows = given.split()
    return [int(row, 2) for row in rows], int(width)


def joined(rows: list[int], cols: int) -> int:
    return int("".join(f"{row:0{cols}b}" for row in rows), 2)


def solve(given: str) -> str:
    lights, cols = read_board(given)
    first, quiet = first_rows(lights, cols)
    if first is None:
        return "IMPOSSIBLE\n"

    presses = joined(chase(lights, cols, first)[:-1], cols)
    changes = [joined(chase([0] * len(lights), cols, row)[:-1], cols) for row in quiet]
    best = weight(presses), presses
    for step in range(1, 1 << len(changes)):  # in Gray-code order
        presses ^= changes[(step & -step).bit_length() - 1]
        best = min(best, (weight(presses), presses))
    digits = f"{best[1]:0{len(lights) * cols}b}"
    rows = (digits[start : start + cols] for start in range(0, len(digits), cols))
    return f"{best[0]}\n" + "".join(f"{row}\n" for row in rows)


def assert_clears(given: str, output: str) -> int:
    """Returns the number of presses."""
    (lights, cols), (count, *rows) = read_board(given), output.split() or [""]
    if len(rows) != len(lights):
        raise WrongAnswer("expected a count, and a line for each row")
    presses = [int(row, 2) for row in rows]
    if chase(lights, cols, presses[0]) != [*presses, 0] or int(count) != "".join(rows).count("1"):
        raise WrongAnswer("the presses do not clear the board, or are miscounted")
    return int(count)


def clears_in_the_fewest_known(given: str, output: str, _answer: str | None) -> None:
    presses, side = assert_clears(given, output), read_board(given)[1]
    if given == all_lit(Random(), side) and presses != KNOWN_FEWEST.get(side, presses):
        raise WrongAnswer("it is not the known number of presses")


def all_lit(_rng: Random, side: int) -> str:
    return spell([(1 << side) - 1] * side, side)


def solvable(rng: Random, rows: int, cols: int) -> str:
    return spell(pressed_at_random(rng, rows, cols), cols)


def from_presses(presses: list[int], cols: int) -> str:
    """The board that these presses clear."""
    rows = zip([0, *presses], presses, [*presses[1:], 0])
    lights = (above ^ row ^ row << 1 ^ row >> 1 ^ below for above, row, below in rows)
    return spell([row % (1 << cols) for row in lights], cols)


def with_stray_presses(rng: Random, presses: list[int], cols: int, strays: int) -> str:
    for _ in range(strays):
        presses[rng.randrange(len(presses))] ^= 1 << rng.randrange(cols)
    return from_presses(presses, cols)


def nearly_solved(rng: Random, rows: int, cols: int, strays: int) -> str:
    return with_stray_presses(rng, [0] * rows, cols, strays)


def nearly_tied(rng: Random, rows: int, cols: int, strays: int) -> str:
    """Its left half is pressed. If the quiet patterns are symmetric, all solutions then tie."""
    return with_stray_presses(rng, [(1 << cols) - (1 << (cols + 1) // 2)] * rows, cols, strays)


def nullity(rows: int, cols: int) -> int:
    return len(first_rows([0] * rows, cols)[1])


def tied(rng: Random, rows: int, cols: int) -> str:
    dark = [0] * rows
    quiet = [joined(chase(dark, cols, first)[:-1], cols) for first in first_rows(dark, cols)[1]]
    presses = tied_presses(rng, quiet)
    return from_presses([presses >> cols * row & (1 << cols) - 1 for row in range(rows)], cols)


def all_pressed(_rng: Random, rows: int, cols: int) -> str:
    return from_presses([(1 << cols) - 1] * rows, cols)


def edge_rows(_rng: Random, side: int, row: int) -> str:
    """The best solution starts and ends with that row, which sets when a search comes to it."""
    return from_presses([row, *[0] * (side - 2), row], side)


def generate(rng: Random, size: int) -> str:
    """Prefers shapes with several solutions, which are the minority."""
    if LARGEST_MODEST < size < LARGEST_SIZE:
        return solvable(rng, 30, 30)  # it has the most solutions that the statement allows
    sides = [amount(rng, size, 1, 3 + size, 180) for _ in range(10)]
    shapes = zip(sides[::2], sides[1::2])
    quick = [shape for shape in shapes if nullity(*shape) <= 12] or [(1, 1)]
    rows, cols = max(quick, key=lambda shape: nullity(*shape))
    if 30 < size <= LARGEST_MODEST and rng.random() < 0.15:
        # Wider than a word, and with solutions that may start alike.
        return tied(rng, rng.choice([2, 4, 5]), rng.choice([119, 179]))
    if rng.random() < 0.15:
        return nearly_solved(rng, rows, cols, rng.randint(0, 2))
    return rng.choice([uniform, solvable, solvable, tied, tied])(rng, rows, cols)


def validate(given: str) -> None:
    with Lines(given) as lines:
        rows, cols = lines.numbers(2, 1, 180)
        lines.require(nullity(rows, cols) <= 64, "the nullity is above 64")
        for _ in range(rows):
            lines.bits(cols)
