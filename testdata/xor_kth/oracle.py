"""xor_kth, with no reduced basis: go down to a part of the span, and sort that part."""

from __future__ import annotations

from random import Random

from problems.gf2 import combine, echelon
from problems.grammar import Lines
from problems.sizes import amount, near_a_power, place_at

BITS, MOST, PART_BITS = 60, 200_000, 10


def sorted_part(basis: list[int], index: int) -> list[int]:
    """Each number of the basis splits the values in two, by its highest bit."""
    high, low = basis[:-PART_BITS], basis[-PART_BITS:]
    start = 0
    for level, number in enumerate(high, 1):
        start = sorted([start, start ^ number])[index >> (len(high) - level) & 1]
    values = [start]
    for number in low:
        values += [value ^ number for value in values]
    return sorted(values)


def solve(given: str) -> str:
    _, first, last, *numbers = map(int, given.split())
    basis, (first_part, skipped) = echelon(numbers), divmod(first - 1, 1 << PART_BITS)
    parts = range(first_part, ((last - 1) >> PART_BITS) + 1)
    values = [value for index in parts for value in sorted_part(basis, index)]
    return " ".join(map(str, values[skipped : skipped + last - first + 1])) + "\n"


def spell(numbers: list[int], first: int, listed: int) -> str:
    """The range is moved and cut to fit."""
    size = 1 << len(echelon(numbers[:300] + numbers[len(numbers) // 2 :][:1] + numbers[-1:]))
    first = max(1, min(first, size - listed + 1))
    return (
        f"{len(numbers)} {first} {min(size, first + listed - 1)}\n{' '.join(map(str, numbers))}\n"
    )


def of_rank(rng: Random, count: int, rank: int, bits: int) -> list[int]:
    sources = [rng.getrandbits(bits) for _ in range(rank)]
    pool = [combine(sources, rng.getrandbits(rank)) for _ in range(min(count, 1000))]
    return pool + [rng.choice(pool) ^ rng.choice(pool) for _ in range(count - len(pool))]


def listing(rng: Random, count: int, rank: int, listed: int, first_bits: int) -> str:
    """The range lies around the index 2^first_bits, where many bits carry at once."""
    return spell(of_rank(rng, count, rank, BITS), (1 << first_bits) - listed // 2, listed)


def one_decides(rng: Random, count: int, bit: int, percent: int, first: int) -> str:
    """Only the number at that place brings the bit."""
    numbers = [rng.getrandbits(BITS) & ~(1 << bit) for _ in range(count)]
    numbers[place_at(percent, count)] |= 1 << bit
    return spell(numbers, first, 9)


def staircase(rng: Random, count: int, shift: int, first: int, listed: int) -> str:
    """Independent numbers with all lower bits mixed, so that reducing changes each."""
    numbers = [(1 << i | rng.getrandbits(i)) << shift for i in range(count)]
    return spell(rng.sample(numbers, count), first, listed)


def powers(rng: Random, count: int) -> str:
    """The greatest number is a power of two, where a logarithm is one short."""
    return spell([1 << bit for bit in [BITS - 1, *rng.sample(range(BITS), count)]], 1, 999)


def longest(rng: Random, count: int) -> str:
    """All numbers and answers have 19 digits."""
    numbers = [rng.randrange(10**18, 1 << BITS) for _ in range(count)]
    return spell(numbers, 1 << BITS, MOST + 1)


def generate(rng: Random, size: int) -> str:
    count, listed = amount(rng, size, 1, 2 + size, MOST), amount(rng, size, 1, 4 + size, MOST + 1)
    numbers = of_rank(rng, count, rng.randint(1, min(count, 70)), rng.choice([4, 8, 33, BITS]))
    if rng.random() < 0.3:
        numbers[:200] = [near_a_power(rng, 0, (1 << BITS) - 1) for _ in numbers[:200]]
    first = rng.choice([1, 1 << BITS, near_a_power(rng, 1, 1 << len(echelon(numbers[:300])))])
    return spell(numbers, first, listed)


def validate(given: str) -> None:
    with Lines(given) as lines:
        count, first, last = lines.numbers(3, 1, 1 << BITS)
        lines.require(count <= MOST and 0 <= last - first <= MOST, "N or R - L is out of range")
        rank = len(echelon(lines.numbers(count, 0, (1 << BITS) - 1)))
        lines.require(last <= 1 << rank, "R is past the last value")
