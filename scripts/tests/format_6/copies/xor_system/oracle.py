"""xor_system, by expressing b in the columns of A."""

from __future__ import annotations

from random import Random

from problems.gf2 import Span, combine
from problems.grammar import Lines
from problems.sizes import amount
from problems.xor_system.checker import check, number, read_system

# A problem.ini elsewhere may name this oracle as its checker.
__all__ = ["check"]


def spell(vector: int, length: int) -> str:
    return f"{vector:0{length}b}"[::-1] + "\n"


def solve(given: str) -> str:
    columns, constants = read_system(given)
    span = Span(columns)
    solution = span.express(constants)
    if solution is None:
        return "-1\n"
    vectors = [solution, *span.kernel]
    return f"{len(span.kernel)}\n" + "".join(spell(vector, len(columns)) for vector in vectors)


def spell_system(rows: list[int], unknowns: int, constants: int) -> str:
    matrix = "".join(spell(row, unknowns) for row in rows)
    return f"{len(rows)} {unknowns}\n{matrix}{spell(constants, len(rows))}"


def planted(rng: Random, rows: list[int], unknowns: int) -> str:
    solution = rng.getrandbits(unknowns)
    constants = sum(bin(row & solution).count("1") % 2 << i for i, row in enumerate(rows))
    return spell_system(rows, unknowns, constants)


def solvable(rng: Random, count: int, unknowns: int) -> str:
    return planted(rng, [rng.getrandbits(unknowns) for _ in range(count)], unknowns)


def identity(rng: Random, count: int) -> str:
    return planted(rng, [1 << col for col in range(count)], count)


def dependent_rows(rng: Random, count: int, unknowns: int, rank: int, allowed: int) -> list[int]:
    basis = [rng.getrandbits(unknowns) & allowed for _ in range(rank)]
    return [combine(basis, rng.getrandbits(rank)) for _ in range(count)]


def low_rank(rng: Random, count: int, unknowns: int, rank: int, spacing: int = 1) -> str:
    """With a spacing above 1, one column in so many is zero, so that no strip is ever full."""
    allowed = sum(1 << col for col in range(unknowns) if spacing == 1 or col % spacing)
    return planted(rng, dependent_rows(rng, count, unknowns, rank, allowed), unknowns)


def generate(rng: Random, size: int) -> str:
    count, unknowns = (amount(rng, size, 1, 2 * size, 4096) for _ in range(2))
    if size > 32 and unknowns < 4096 and rng.random() < 0.2:
        unknowns = 64 * rng.randint(1, 3)  # the constant then starts a word of its own
    allowed = rng.choice([-1, rng.getrandbits(unknowns)])
    rows = dependent_rows(rng, count, unknowns, rng.randint(1, count + 2), allowed)
    system = planted(rng, rows, unknowns)
    if rng.random() < 0.7:
        return system
    # One wrong constant, so that a single row may be all that shows the contradiction.
    *lines, constants = system.splitlines(keepends=True)
    wrong = rng.choice([0, count - 1, rng.randrange(count)])
    return "".join(lines) + spell(number(constants.strip()) ^ 1 << wrong, count)


def validate(given: str) -> None:
    with Lines(given) as lines:
        count, unknowns = lines.numbers(2, 1, 4096)
        for _ in range(count):
            lines.bits(unknowns)
        lines.bits(count)
