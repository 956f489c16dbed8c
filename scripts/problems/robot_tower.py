"""robot_tower, from whole triangles: no split and no symmetry."""

from __future__ import annotations

from math import isqrt
from random import Random

from problems.triangles import balanced, count_with


def solve(given: str) -> str:
    pluses, minuses = map(int, given.split())
    n = isqrt(2 * (pluses + minuses))
    # Every row above a `-` holds one too, and the lowest such row is all `-`: at least n in all.
    if n * (n + 1) // 2 != pluses + minuses or minuses < n:
        return "0\n"
    return f"{balanced(n) if pluses == minuses else count_with(n, minuses)}\n"


def tower(_rng: Random, pluses: int, minuses: int) -> str:
    return f"{pluses} {minuses}\n"


def generate(rng: Random, size: int) -> str:
    n = rng.randint(2, min(18, 2 + size // 2))
    cells = n * (n + 1) // 2
    minuses = min(cells - 1, max(1, cells // 2 + rng.randint(-n, n)))
    return tower(rng, cells - minuses + (rng.random() < 0.1), minuses)
