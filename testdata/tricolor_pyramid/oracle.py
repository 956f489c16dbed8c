"""tricolor_pyramid, by climbing: 3^k levels up, the rule joins two blocks that are 3^k apart."""

from __future__ import annotations

from random import Random

from problems.grammar import Lines
from problems.sizes import LARGEST_MODEST, amount

COLOURS = "BWR"
ABOVE = {
    (left, right): left if left == right else COLOURS.replace(left, "").replace(right, "")
    for left in COLOURS
    for right in COLOURS
}


def solve(given: str) -> str:
    row, leap = list(given.split()[1]), 3**12
    while len(row) > 1:
        while leap >= len(row):
            leap //= 3
        row = [ABOVE[pair] for pair in zip(row, row[leap:])]
    return f"{row[0]}\n"


def pyramid(rng: Random, blocks: int) -> str:
    return f"{blocks}\n{''.join(rng.choices(COLOURS, k=blocks))}\n"


def with_coloured_ends(rng: Random, blocks: int) -> str:
    """Most solutions count blue as 0, and then losing a blue end changes nothing."""
    return f"{blocks}\nW{''.join(rng.choices(COLOURS, k=blocks - 2))}W\n"


def with_top(rng: Random, blocks: int, colour: int) -> str:
    while solve(given := pyramid(rng, blocks)) != f"{COLOURS[colour]}\n":
        pass
    return given


def generate(rng: Random, size: int) -> str:
    blocks = amount(rng, size, 2, 3 * size, 400_000)
    if 84 < size <= LARGEST_MODEST:  # where an index needs its highest digits
        blocks += rng.choice([1, 2]) * 3 ** rng.choice([6, 9, 10, 11, 11])
    elif size <= LARGEST_MODEST and rng.random() < 0.2:  # where a logarithm may round wrongly
        blocks = 3 ** rng.randint(1, 1 + size // 12) + rng.randint(-1, 2)
    return pyramid(rng, blocks)


def validate(given: str) -> None:
    with Lines(given) as lines:
        blocks, row = lines.number(2, 400_000), lines.line()
        lines.require(len(row) == blocks and not row.strip(COLOURS), f"expected {blocks} of BWR")
