"""binary_table, with no transform: for each set of rows, how many columns lie at each distance."""

from __future__ import annotations

import sys
from array import array
from random import Random

from problems.grammar import Lines
from problems.sizes import LARGEST_MODEST

ENTRY_BITS = 32


def solve(given: str) -> str:
    height, _, *rows = given.split()
    n = int(height)
    counts = array("I", bytes(ENTRY_BITS // 8 << n))
    for column in zip(*rows):
        counts[int("".join(column), 2)] += 1
    # Each table is one long number. at[d][x] counts the columns that differ from x in d rows,
    # all of them among the rows seen so far.
    at = [int.from_bytes(counts, sys.byteorder)]
    for row in range(n):
        half = ENTRY_BITS << row
        pattern = b"\xff" * (half // 8) + bytes(half // 8)
        low = int.from_bytes(pattern * (1 << (n - row - 1)), "little")
        flipped = [(table & low) << half | (table >> half) & low for table in at]
        at = [same + other for same, other in zip([*at, 0], [0, *flipped])]
    totals = sum(min(distance, n - distance) * table for distance, table in enumerate(at))
    return f"{min(array('I', totals.to_bytes(ENTRY_BITS // 8 << n, sys.byteorder)))}\n"


def table(rng: Random, rows: int, cols: int) -> str:
    return f"{rows} {cols}\n" + "".join(f"{rng.getrandbits(cols):0{cols}b}\n" for _ in range(rows))


def spell(columns: list[int], rows: int) -> str:
    lines = zip(*(f"{column:0{rows}b}" for column in columns))
    return f"{rows} {len(columns)}\n" + "".join("".join(line) + "\n" for line in lines)


def few_kinds(rng: Random, rows: int, cols: int) -> str:
    """Most columns are alike, so their count needs a wide type."""
    kinds = [rng.getrandbits(rows) for _ in range(5)]
    return spell(rng.choices(kinds, weights=[28, 9, 1, 1, 1], k=cols), rows)


def two_opposite_kinds(rng: Random, rows: int, cols: int) -> str:
    """Every one can be flipped away."""
    kind = rng.getrandbits(rows)
    return spell(rng.choices([kind, kind ^ ((1 << rows) - 1)], k=cols), rows)


def hidden_best(rng: Random, rows: int, cols: int) -> str:
    """Every column lies far from the best set of rows, where climbing from it seldom leads."""
    best = rng.getrandbits(rows)
    flips = (sum(1 << row for row in rng.sample(range(rows), rows // 2 - 1)) for _ in range(cols))
    return spell([best ^ flip for flip in flips], rows)


def near(rng: Random, rows: int, cols: int, best: int) -> str:
    """Each column differs from `best` in about a quarter of the rows, so that set wins alone."""
    noise = (rng.getrandbits(rows) & rng.getrandbits(rows) for _ in range(cols))
    return spell([best ^ flips for flips in noise], rows)


def rugged(rng: Random, rows: int, cols: int) -> str:
    """Shifted copies of one span make many sets equally good. A few more columns decide."""
    span = [0]
    while 4 * len(span) < cols and len(span) < 2**11:
        vector = rng.getrandbits(rows)
        span += [column ^ vector for column in span]
    shifts = [rng.getrandbits(rows) for _ in range((cols - 1) // len(span))]
    columns = [shift ^ column for shift in shifts for column in span]
    return spell(columns + [rng.getrandbits(rows) for _ in range(cols - len(columns))], rows)


def generate(rng: Random, size: int) -> str:
    if size > LARGEST_MODEST:
        return few_kinds(rng, rng.randint(8, 20), 100_000) if size % 2 else table(rng, 20, 100_000)
    if size > 20 and rng.random() < 0.5:
        return hidden_best(rng, 14, rng.randint(40, 120))
    rows = rng.randint(1, min(12, 2 + size // 4))
    return rng.choice([table, rugged, few_kinds, two_opposite_kinds])(
        rng, rows, rng.randint(1, 2 * size)
    )


def validate(given: str) -> None:
    with Lines(given) as lines:
        rows, cols = lines.numbers(2, 1, 100_000)
        lines.require(rows <= 20, "n is at most 20")
        for _ in range(rows):
            lines.bits(cols)
