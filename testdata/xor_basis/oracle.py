"""xor_basis, with no table by highest bit: every subset, or else the largest number as a pivot."""

from __future__ import annotations

from random import Random

from problems.gf2 import combine
from problems.grammar import Lines
from problems.sizes import amount, near_a_power, place_at

BITS, MOST_FOR_EVERY_SUBSET = 50, 16


def solve(given: str) -> str:
    _, *values = map(int, given.split())
    if len(values) <= MOST_FOR_EVERY_SUBSET:
        xors = {0}
        for value in values:
            xors |= {xor ^ value for xor in xors}
        return f"{max(xors)}\n"
    # What the answer lacks of being all ones is made as small as the other numbers are.
    lacking = (1 << BITS) - 1
    while pivot := max(values):
        values = [min(value, value ^ pivot) for value in values]
        lacking = min(lacking, lacking ^ pivot)
    return f"{lacking ^ ((1 << BITS) - 1)}\n"


def numbers(rng: Random, count: int, rank: int, bits: int = BITS) -> str:
    """XORs of `rank` random numbers. With many of those, the answer is nearly all ones."""
    sources = [rng.getrandbits(bits) for _ in range(rank)]
    values = [combine(sources, rng.getrandbits(rank)) for _ in range(count)]
    return f"{count}\n{' '.join(map(str, values))}\n"


def near_powers(rng: Random, count: int) -> str:
    values = (near_a_power(rng, 0, (1 << BITS) - 1) for _ in range(count))
    return f"{count}\n{' '.join(map(str, values))}\n"


def far_apart(rng: Random, count: int) -> str:
    """Small numbers, some with the top bit added. Floating point cannot tell those apart."""
    values = (rng.getrandbits(1) << (BITS - 1) | rng.getrandbits(2 * count) for _ in range(count))
    return f"{count}\n{' '.join(map(str, values))}\n"


def full_rank(rng: Random) -> str:
    """Each number brings a lower bit than all before it, and the answer needs the last one."""
    values = [rng.getrandbits(BITS - 1 - bit) << (bit + 1) | 1 << bit for bit in range(BITS)]
    return f"{BITS}\n{' '.join(map(str, values[::-1]))}\n"


def listed(_rng: Random, *values: int) -> str:
    return f"{len(values)}\n{' '.join(map(str, values))}\n"


def chain(rng: Random, count: int, step: int) -> str:
    """Each number has two neighbouring bits, so one is reduced by all the others."""
    return listed(rng, *[3 << (BITS - 2 - i) for i in range(count)][::step])


def one_decides(rng: Random, bit: int, percent: int) -> str:
    """Only the number at that place brings the bit, which the answer needs."""
    sources = [rng.getrandbits(BITS) & ~(1 << bit) for _ in range(35)]
    values = [combine(sources, rng.getrandbits(35)) for _ in range(50)]
    values[place_at(percent, 50)] ^= 1 << bit
    return listed(rng, *values)


def high_halves(rng: Random, count: int) -> str:
    """Cut to 32 bits, each number is 0."""
    return listed(rng, *(rng.getrandbits(BITS - 32) << 32 for _ in range(count)))


def generate(rng: Random, size: int) -> str:
    if size > 40 and rng.random() < 0.1:
        return one_decides(rng, rng.choice([0, 31, 32, BITS - 1]), rng.choice([0, 50, 100]))
    count = amount(rng, size, 1, 2 + size // 3, 50)
    if size > 50 and rng.random() < 0.1:
        return full_rank(rng)
    if rng.random() < 0.3:
        return near_powers(rng, count) if rng.random() < 0.7 else far_apart(rng, min(count, 10))
    return numbers(rng, count, rng.randint(1, count), amount(rng, size, 1, 3 + size // 2, BITS))


def validate(given: str) -> None:
    with Lines(given) as lines:
        lines.numbers(lines.number(1, 50), 0, (1 << BITS) - 1)
