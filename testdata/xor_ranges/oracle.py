"""xor_ranges, with no places in the basis: a sparse table of whole spans."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from random import Random

from judging.verdicts import WrongAnswer
from problems.gf2 import combine, echelon
from problems.grammar import Lines
from problems.sizes import amount, near_a_power

LARGEST, MOST, PERIOD = 10**6, 500_000, 199


def greatest(basis: list[int]) -> int:
    best = 0
    for number in basis:
        best = max(best, best ^ number)
    return best


def read(given: str) -> tuple[list[int], list[tuple[int, int]]]:
    n, *rest = map(int, given.split())
    return rest[:n], list(zip(rest[n + 1 :: 2], rest[n + 2 :: 2]))


def solve(given: str) -> str:
    """Quick if few different spans occur, as in a list that mostly repeats itself."""
    numbers, ranges = read(given)

    @cache
    def join(left: bytes, right: bytes) -> bytes:
        """A span is its basis as text, whose hash Python keeps."""
        basis = echelon(map(int, (left + b" " + right).split()))
        for pivot in range(len(basis)):  # so that equal spans are equal texts
            basis[:pivot] = [min(above, above ^ basis[pivot]) for above in basis[:pivot]]
        return b" ".join(b"%d" % number for number in basis)

    @cache
    def answer(left: bytes, right: bytes) -> str:
        return f"{greatest(list(map(int, join(left, right).split())))}\n"

    table = [[b"%d" % number for number in numbers]]
    while 1 << len(table) <= len(numbers):
        table.append(list(map(join, table[-1], table[-1][1 << (len(table) - 1) :])))
    lines = []
    for left, right in ranges:
        level = (right - left + 1).bit_length() - 1
        lines.append(answer(table[level][left - 1], table[level][right - (1 << level)]))
    return "".join(lines)


def short_ranges_are_right(given: str, output: str, _answer: str | None) -> None:
    """For the benchmark's random lists, which `solve` would take a minute over."""
    (numbers, ranges), answers = read(given), output.split()
    if len(answers) != len(ranges):
        raise WrongAnswer(f"expected {len(ranges)} answers")
    for (left, right), answer in list(zip(ranges, answers))[::50]:
        if right - left < 99 and int(answer) != greatest(echelon(numbers[left - 1 : right])):
            raise WrongAnswer(f"wrong for {left} {right}")


def spell(rng: Random, numbers: list[int], queries: int) -> str:
    """Half of the ranges are short, since a long one nearly always spans everything."""
    n, lines = len(numbers), []
    for _ in range(queries):
        left = 1 + int(rng.random() * n)
        room = n - left + 1 if rng.random() < 0.5 else min(n - left + 1, 25)
        lines.append(f"{left} {left + int(rng.random() * room)}\n")
    lines[rng.randrange(queries)] = rng.choice([f"1 {n}\n", f"{n} {n}\n", lines[0]])
    return f"{n}\n{' '.join(map(str, numbers))}\n{queries}\n{''.join(lines)}"


def uniform(rng: Random, n: int, queries: int) -> str:
    return spell(rng, [rng.randint(0, LARGEST) for _ in range(n)], queries)


def rare_bits(rng: Random, n: int, queries: int) -> str:
    """Three bits occur only once each, so hardly any range spans everything."""
    period = [rng.getrandbits(17) << 1 for _ in range(PERIOD)]
    numbers = [period[i % PERIOD] for i in range(n)]
    for rare in (1, 1 << 18, 1 << 19):
        numbers[rng.randrange(n)] = rare
    return spell(rng, numbers, queries)


def every_range(rng: Random, n: int, bits: int, shift: int, rank: int) -> str:
    """XORs of so many numbers of so many bits, with each range once."""
    sources = [rng.getrandbits(bits) << shift for _ in range(rank)]
    numbers = [combine(sources, rng.getrandbits(rank) & rng.getrandbits(rank)) for _ in range(n)]
    ranges = [f"{left} {right}\n" for left in range(1, n + 1) for right in range(left, n + 1)]
    lines = rng.sample(ranges, len(ranges))
    return f"{n}\n{' '.join(map(str, numbers))}\n{len(lines)}\n{''.join(lines)}"


def long_ranges(rng: Random, n: int, queries: int) -> str:
    """Bit 0 stands only first and bit 19 only last, so a search can stop early in no range."""
    period = [rng.getrandbits(18) << 1 for _ in range(PERIOD)]
    numbers = [1, *(period[i % PERIOD] for i in range(n - 2)), 1 << 19]
    inset = (int(rng.random() ** 3 * n / 4) for _ in range(2 * queries))
    lines = [f"{1 + left} {n - right}\n" for left, right in zip(inset, inset)]
    return f"{n}\n{' '.join(map(str, numbers))}\n{queries}\n{''.join(lines)}"


def longest(rng: Random, n: int) -> str:
    """Nearly all numbers, ends and answers have the most digits."""
    numbers = [LARGEST if i % 999 else LARGEST - 1 for i in range(n)]
    lefts = (n // 5 + int(rng.random() * n * 0.79) for _ in range(n))
    lines = "".join(f"{left} {left + left % 1000}\n" for left in lefts)
    return f"{n}\n{' '.join(map(str, numbers))}\n{n}\n{lines}"


def powers(rng: Random, n: int, highest: int) -> str:
    """The greatest number is a power of two, where a logarithm is one short."""
    return spell(rng, [1 << highest, *(1 << rng.randint(0, highest) for _ in range(n - 1))], 99)


def generate(rng: Random, size: int) -> str:
    n, queries = (amount(rng, size, 1, 2 + size, MOST) for _ in range(2))
    if n > 1000:
        return rng.choice([rare_bits, long_ranges])(rng, n, queries)
    sources = [rng.getrandbits(rng.choice([3, 19])) for _ in range(rng.randint(1, 6))]
    kinds: list[Callable[[], int]] = [
        lambda: rng.randint(0, LARGEST),
        lambda: near_a_power(rng, 0, LARGEST),
        lambda: combine(sources, rng.getrandbits(len(sources))),
    ]
    kind = rng.choice(kinds)
    return spell(rng, [kind() for _ in range(n)], queries)


def validate(given: str) -> None:
    with Lines(given) as lines:
        n = lines.number(1, MOST)
        lines.numbers(n, 0, LARGEST)
        for _ in range(lines.number(1, MOST)):
            left, right = lines.numbers(2, 1, n)
            lines.require(left <= right, "l is at most r")
