"""xor_pyramid, by climbing: 2^k levels up, a value is the XOR of two that are 2^k apart."""

from __future__ import annotations

from random import Random

from problems.grammar import Lines
from problems.sizes import LARGEST_MODEST, amount, near_a_power


def solve(given: str) -> str:
    _, *row = map(int, given.split())
    while len(row) > 1:
        leap = 1 << ((len(row) - 1).bit_length() - 1)
        row = [left ^ right for left, right in zip(row, row[leap:])]
    return f"{row[0]}\n"


def pyramid(rng: Random, n: int, largest: int = 10**9) -> str:
    return f"{n}\n{' '.join(str(rng.randint(1, largest)) for _ in range(n))}\n"


def longest(rng: Random, n: int) -> str:
    """Nearly all numbers have ten digits, so the input has the most bytes."""
    row = (10**9 if rng.random() < 0.99 else rng.randint(1, 10**9) for _ in range(n))
    return f"{n}\n{' '.join(map(str, row))}\n"


def generate(rng: Random, size: int) -> str:
    if size == LARGEST_MODEST + 3:
        return longest(rng, 200_000)
    n, largest = amount(rng, size, 1, 3 * size, 200_000), rng.choice([9, 10**9])
    if 88 < size <= LARGEST_MODEST:  # just past a power of two, where an index needs its top bit
        n += 2 ** rng.choice([8, 15, 16, 17, 17])
    row = [amount(rng, min(size, LARGEST_MODEST + 1), 1, largest, 10**9) for _ in range(n)]
    if n < 100 and rng.random() < 0.3:
        row = [near_a_power(rng, 1, 10**9) for _ in row]
    return f"{n}\n{' '.join(map(str, row))}\n"


def validate(given: str) -> None:
    with Lines(given) as lines:
        lines.numbers(lines.number(1, 200_000), 1, 10**9)
