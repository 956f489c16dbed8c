"""secure_password. A case is n and the hidden numbers, so the interactor plays every one."""

from __future__ import annotations

from functools import reduce
from itertools import combinations, count
from math import comb
from operator import or_
from random import Random

from judging.verdicts import WrongAnswer
from problems.grammar import Lines
from problems.secure_password.interactor import password
from problems.sizes import amount

BITS, MOST = 63, 1000
# Around the most places that so many questions can serve, by halves or by equal labels.
SIZES = (2, 3, 4, 6, 7, 10, 11, 20, 21, 35, 36, 64, 65, 70, 71, 126, 127, 252, 253, 462, 463)
LARGE_SIZES = (512, 513, 924, 925, 999, 1000)


def hidden_numbers(rng: Random, n: int) -> list[int]:
    """Most bits lie at one place alone, since a bit at two places is in every answer."""
    hidden = [0] * n
    for bit in range(BITS):
        for _ in range(rng.choice([0, 1, 1, 1, 1, 1, 1, 2])):
            hidden[rng.choice([0, n - 1, *rng.choices(range(n), k=14)])] |= 1 << bit
    return hidden


def spell(hidden: list[int]) -> str:
    return f"{len(hidden)}\n{' '.join(map(str, hidden))}\n"


def live_cases() -> dict[str, str]:
    cases = {f"n{n}": spell(hidden_numbers(Random(n), n)) for n in (*SIZES, *LARGE_SIZES)}
    # Together, these give every place of the largest list a bit of its own.
    for start in range(0, MOST, BITS):
        own_bits = [1 << (i - start) if start <= i < start + BITS else 0 for i in range(MOST)]
        cases[f"own_bits_{start + 1}"] = spell(own_bits)
    return cases


def generate(rng: Random, size: int) -> str:
    n = rng.choice(SIZES + LARGE_SIZES) if 40 < size < 90 else amount(rng, size, 2, size + 1, MOST)
    return spell(hidden_numbers(rng, n))


def validate(given: str) -> None:
    with Lines(given) as lines:
        lines.numbers(lines.number(2, MOST), 0, (1 << BITS) - 1)


def replies(_rng: Random, n: int) -> str:
    """For the benchmark: what the judge says to our program's questions."""
    asked = next(questions for questions in count(2) if comb(questions, questions // 2) >= n)
    labels = sorted(combinations(range(asked), asked // 2), key=lambda label: label[::-1])
    pairs = list(zip(labels, hidden_numbers(Random(n), n)))
    said = (reduce(or_, (number for label, number in pairs if q in label)) for q in range(asked))
    return "".join(f"{number}\n" for number in (n, *said))


def ends_with_the_password(given: str, output: str, _answer: str | None) -> None:
    n = int(given.split()[0])
    if output.partition("!")[2].split() != list(map(str, password(hidden_numbers(Random(n), n)))):
        raise WrongAnswer("that is not the password")
