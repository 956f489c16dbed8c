"""difference_triangle, by building the triangle: a row is the sets of its 1s and of its 2s."""

from __future__ import annotations

from random import Random

from problems.grammar import Lines
from problems.sizes import LARGEST_MODEST, amount, near_a_power, place_at

MOST, LONGEST_BUILT = 10**6, 70_000


def xor_top(row: int, height: int) -> int:
    """2^k levels up, a cell is the XOR of two that are 2^k apart."""
    for bit in range(height.bit_length()):
        if height >> bit & 1:
            row ^= row >> (1 << bit)
    return row & 1


def solve(given: str) -> str:
    digits = given.split()[1]
    ones, twos = (int(digits.translate(str.maketrans("123", bits)), 2) for bits in ("010", "001"))
    for height in range(len(digits) - 1, 0, -1):
        if not (ones and twos):  # then every difference from here on is an XOR
            return f"{xor_top(ones, height) + 2 * xor_top(twos, height)}\n"
        if height > LONGEST_BUILT and len(digits) - height > 1000:
            # A lone 1 spreads by one cell a row, which is too slow to follow. No 2 outlives it.
            return f"{xor_top(ones, height)}\n"
        cells = (1 << height) - 1
        twos = (twos ^ twos >> 1) & ~(ones | ones >> 1) & cells
        ones = (ones ^ ones >> 1) & cells
    return f"{ones + 2 * twos}\n"


def row(rng: Random, n: int, middles: int, top: int = -1) -> str:
    """So many digits are drawn as a 2, which is a 1 after the shift. `top` asks for an answer."""
    while True:
        digits = rng.choices("13", k=n)
        for place in range(n) if middles >= n else rng.sample(range(n), middles):
            digits[place] = rng.choice("123") if middles >= n else "2"
        given = f"{n}\n{''.join(digits)}\n"
        if top < 0 or solve(given) == f"{top}\n":
            return given


def spoiled(rng: Random, n: int, percent: int) -> str:
    """A row whose top would be 2, but for a lone digit 2 at that place."""
    digits = list(row(rng, n, 0, 2).split()[1])
    digits[min(max(1, place_at(percent, n)), n - 2)] = "2"  # at an end, it would make the top odd
    return f"{n}\n{''.join(digits)}\n"


def plain(_rng: Random, n: int, digit: int, percent: int, other: int) -> str:
    """One digit all along, but for another at that place."""
    place = place_at(percent, n)
    return f"{n}\n{str(digit) * place}{other}{str(digit) * (n - 1 - place)}\n"


def generate(rng: Random, size: int) -> str:
    n = amount(rng, size, 2, 3 * size, MOST)
    if 60 < size <= LARGEST_MODEST:
        n = near_a_power(rng, 2, 70_000)
    if n > 2 and rng.random() < 0.2:
        return spoiled(rng, n, rng.choice([0, 50, 100]))
    return row(rng, n, rng.choice([0, 0, n] if n > 9999 else [0, 0, 1, 2, n]))


def validate(given: str) -> None:
    with Lines(given) as lines:
        n, digits = lines.number(2, MOST), lines.line()
        lines.require(len(digits) == n and not digits.strip("123"), f"expected {n} of 123")
