"""five_by_five, by listing every solution of the 25 equations."""

from __future__ import annotations

from random import Random

from problems.boards import effects, random_board, solutions, some_of
from problems.gf2 import combine, weight
from problems.grammar import Lines
from problems.sizes import amount

SIDE, ALL_ON, MOST_PRESSES = 5, (1 << 25) - 1, 6


def solve(given: str) -> str:
    count, *rows = given.split()
    boards = (int("".join(rows[SIDE * k :][:SIDE]), 2) for k in range(int(count)))
    fewest = (min(map(weight, solutions(SIDE, SIDE, on ^ ALL_ON)), default=-1) for on in boards)
    return "".join(f"{presses if presses <= MOST_PRESSES else -1}\n" for presses in fewest)


def spell(boards: list[int]) -> str:
    def rows(bits: str) -> str:
        return "".join(bits[start : start + SIDE] + "\n" for start in range(0, len(bits), SIDE))

    return f"{len(boards)}\n" + "\n".join(rows(f"{board:025b}") for board in boards)


def board(rng: Random) -> int:
    """Mostly a few presses away from all on, with any first row: a uniform board is always -1."""
    first_row = rng.choice([0, 31, rng.getrandbits(SIDE)]) << 20
    others = some_of(rng, (1 << 20) - 1, max(0, rng.randint(0, 8) - weight(first_row)))
    near = combine(effects(SIDE, SIDE), first_row | others)
    spoiled = near ^ some_of(rng, ALL_ON, 1)
    return ALL_ON ^ rng.choice([near, near, near, spoiled, random_board(rng, SIDE, SIDE)])


def boards(rng: Random, count: int) -> str:
    return spell([board(rng) for _ in range(count)])


def pressed(rng: Random, first_row: int, presses: int) -> int:
    others = some_of(rng, (1 << 20) - 1, presses - weight(first_row))
    return ALL_ON ^ combine(effects(SIDE, SIDE), first_row << 20 | others)


def every_first_row(rng: Random) -> str:
    """Each with five to seven presses, and with one light wrong at each place of the last row."""
    made = [pressed(rng, first, presses) for first in range(32) for presses in (5, 6, 6, 7)]
    return spell(made + [board ^ 1 << col for board in made[::2] for col in range(SIDE)])


def deepest(rng: Random, count: int) -> str:
    """A search among all sets of presses must go the whole way for each."""
    return spell([pressed(rng, 0, rng.choice([6, 7, 7, 7])) for _ in range(count)])


def generate(rng: Random, size: int) -> str:
    return boards(rng, amount(rng, size, 1, size, 500))


def validate(given: str) -> None:
    with Lines(given) as lines:
        for number in range(lines.number(1, 500)):
            lines.require(number == 0 or not lines.line(), "expected a blank line")
            for _ in range(SIDE):
                lines.bits(SIDE)
