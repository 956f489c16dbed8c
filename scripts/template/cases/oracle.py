"""A slow but sure solution, random inputs, and the grammar that every input must follow."""

from random import Random

from problems.grammar import Lines


def solve(given: str) -> str:
    _count, *values = map(int, given.split())
    return f"{sum(values)}\n"


def generate(rng: Random, size: int) -> str:
    """A valid input. `size` runs from 1 (tiny) to 100."""
    values = [rng.randint(0, 10**9) for _ in range(rng.randint(0, size))]
    return f"{len(values)}\n{' '.join(map(str, values))}\n"


def validate(given: str) -> None:
    with Lines(given) as lines:
        lines.numbers(lines.number(0, 10**6), 0, 10**9)
