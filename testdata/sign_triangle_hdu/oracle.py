"""sign_triangle_hdu, by building every triangle."""

from __future__ import annotations

from random import Random

from problems.grammar import Lines
from problems.sizes import amount
from problems.triangles import balanced, queries


def solve(given: str) -> str:
    return "".join(f"{n} {balanced(n)}\n" for n in queries(given))


def every_n(_rng: Random, times: int) -> str:
    return "".join(f"{n}\n" for n in range(1, 25)) * times + "0\n"


def up_to(_rng: Random, largest: int) -> str:
    return "".join(f"{n}\n" for n in [*range(1, largest + 1), 0])


def repeated(_rng: Random, times: int, *wanted: int) -> str:
    return "".join(f"{n}\n" for n in wanted) * times + "0\n"


def generate(rng: Random, size: int) -> str:
    count = amount(rng, size, 1, size, 24_000)
    wanted = [rng.randint(1, min(size + 2, 24)) for _ in range(count)]
    return "".join(f"{n}\n" for n in [*wanted, 0])


def validate(given: str) -> None:
    with Lines(given) as lines:
        while lines.number(0, 24):
            lines.require(lines.taken <= 24_000, "expected at most 24,000 values")
