"""What `judge.py stress` needs: a slow but sure solution, and random inputs."""

from random import Random


def solve(given: str) -> str:
    _count, *values = map(int, given.split())
    return f"{sum(values)}\n"


def generate(rng: Random, size: int) -> str:
    """A valid input. `size` runs from 1 (tiny) to 100."""
    values = [rng.randint(0, 10**9) for _ in range(rng.randint(0, size))]
    return f"{len(values)}\n{' '.join(map(str, values))}\n"
