"""decipher. An input is t and the replies to our program's questions, which fix the shuffle."""

from __future__ import annotations

from itertools import islice, product
from random import Random
from string import ascii_lowercase

from problems.decipher.interactor import read_secret
from problems.grammar import Lines
from problems.sizes import LARGEST_MODEST, amount


def questions(length: int) -> list[str]:
    """The places are labelled by the shortest words that suffice, in alphabetical order."""
    letters = next(count for count in range(4) if 26**count >= length)
    labels = islice(product(ascii_lowercase, repeat=letters), length)
    return ["".join(column) for column in zip(*labels)][::-1]


def solve(given: str) -> str:
    shuffled, destinations = read_secret(given)
    asked = "".join(f"? {question}\n" for question in questions(len(shuffled)))
    return f"{asked}! {''.join(shuffled[place] for place in destinations)}\n"


def case_of(rng: Random, origins: list[int]) -> str:
    original = "".join(rng.choices(ascii_lowercase, k=len(origins)))
    lines = original, *questions(len(origins))
    return "".join("".join(line[origin] for origin in origins) + "\n" for line in lines)


def secret(rng: Random, length: int) -> str:
    return case_of(rng, rng.sample(range(length), length))


def rotation(rng: Random, length: int, places: int) -> str:
    return case_of(rng, [*range(places, length), *range(places)])


def generate(rng: Random, size: int) -> str:
    if 80 < size <= LARGEST_MODEST:  # around the lengths at which one more question is needed
        return secret(rng, rng.choice([26, 676, 676]) + rng.randint(-1, 2))
    return secret(rng, amount(rng, size, 1, size, 10_000))


def validate(given: str) -> None:
    with Lines(given) as lines:
        shuffled = lines.line()
        is_letters = set(shuffled).issubset(ascii_lowercase)
        lines.require(is_letters and 1 <= len(shuffled) <= 10_000, "expected 1 to 10000 letters")
        asked = questions(len(shuffled))
        replies = []
        for question in asked:
            replies.append(lines.line())
            lines.require(len(replies[-1]) == len(question), "expected a reply as long as t")
        lines.require(sorted(zip(*replies)) == sorted(zip(*asked)), "no shuffle gives these")
