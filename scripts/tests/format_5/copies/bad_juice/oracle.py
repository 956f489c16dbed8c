"""bad_juice. An input is N and a bit string: the spoiled bottle less one, lowest bit first."""

from __future__ import annotations

from random import Random

from problems.bad_juice.interactor import fewest_friends, interact, read_secret
from problems.grammar import Lines
from problems.sizes import amount

# A problem.ini elsewhere may name this oracle as its interactor.
__all__ = ["interact"]

SIZES_OF_OTHER_CASES = (2, 5, 6, 64, 65, 100)


def code(bottle: int, bottles: int) -> str:
    return f"{bottle - 1:0{fewest_friends(bottles)}b}"[::-1]


def solve(given: str) -> str:
    bottles, spoiled = read_secret(given)
    lines = [[fewest_friends(bottles)]]
    for friend in range(fewest_friends(bottles)):
        drinks = [b for b in range(1, bottles + 1) if code(b, bottles)[friend] == "1"]
        lines.append([len(drinks), *drinks])
    return "".join(" ".join(map(str, line)) + "\n" for line in [*lines, [spoiled]])


def secret(rng: Random, bottles: int) -> str:
    spoiled = rng.choice([1, bottles, rng.randint(1, bottles), rng.randint(1, bottles)])
    return f"{bottles}\n{code(spoiled, bottles)}\n"


def live_cases() -> dict[str, str]:
    """With the other cases, every N comes once, which keeps to the 100 cases of an export."""
    others = (bottles for bottles in range(2, 101) if bottles not in SIZES_OF_OTHER_CASES)
    return {f"live_n{bottles}": secret(Random(bottles), bottles) for bottles in others}


def generate(rng: Random, size: int) -> str:
    return secret(rng, amount(rng, size, 2, size + 1, 100))


def validate(given: str) -> None:
    with Lines(given) as lines:
        bottles = lines.number(2, 100)
        spoiled = int(lines.bits(fewest_friends(bottles))[::-1], 2) + 1
        lines.require(spoiled <= bottles, "there is no such bottle")
