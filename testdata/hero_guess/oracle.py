"""hero_guess: the seeded deals of its page."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from problems.grammar import Lines
from problems.hero_guess.referee import (
    NAMES,
    WORD,
    check,
    interact,
    live_cases,
    read_games,
)
from problems.sizes import LARGEST_MODEST, amount

# A problem.ini elsewhere may name this oracle as its referee.
__all__ = ["check", "interact", "live_cases"]


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) % WORD
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % WORD
        yield mixed ^ mixed >> 31


def shuffled(names: list[str], draws: Iterator[int]) -> list[str]:
    names = names.copy()
    for i in range(len(names) - 1, 0, -1):
        j = next(draws) * (i + 1) // WORD
        names[i], names[j] = names[j], names[i]
    return names


def third(names: list[str], which: int) -> list[str]:
    return names[which * len(names) // 3 : (which + 1) * len(names) // 3]


def solve(given: str) -> str:
    lines = []
    for game, (seed, *answers) in enumerate(read_games(given), 1):
        lines.append(f"GAME #{game}")
        draws, fitting = splitmix64(seed), set(NAMES)
        for answer in answers:
            candidates = shuffled([name for name in NAMES if name in fitting], draws)
            others = shuffled([name for name in NAMES if name not in fitting], draws)
            groups = [shuffled(third(candidates, g) + third(others, g), draws) for g in range(3)]
            lines += [f"{label}: {' '.join(group)}" for label, group in enumerate(groups, 1)]
            fitting &= set(groups[answer - 1])
        lines.append(f"HERO: {fitting.pop()}")
    return "".join(f"{line}\n" for line in lines)


def games(rng: Random, count: int, seed_bits: int = 64) -> str:
    lines = (
        f"{rng.getrandbits(seed_bits)}\n{' '.join(rng.choices('123', k=3))}\n" for _ in range(count)
    )
    return f"{count}\n" + "".join(lines)


def games_on_lines(rng: Random, count: int) -> str:
    """Each game stands on one line."""
    lines = (f"{rng.getrandbits(64)} {' '.join(rng.choices('123', k=3))}\n" for _ in range(count))
    return f"{count}\n" + "".join(lines)


def generate(rng: Random, size: int) -> str:
    if size < 50 and rng.random() < 0.2:
        return games_on_lines(rng, size)
    text = games(rng, amount(rng, size, 1, size, 2000), rng.choice([2, 32, 64]))
    if size <= LARGEST_MODEST:
        return text
    count, _, rest = text.split("\n", 2)
    return f"{count}\n{WORD - 1}\n{rest}"  # the largest seed


def validate(given: str) -> None:
    with Lines(given) as lines:
        for _ in range(lines.number(1, 10**6)):
            # The answers may share the seed's line.
            _, *answers = lines.numbers(1 + 3 * (" " in lines.ahead()), 0, WORD - 1)
            answers = answers or lines.numbers(3, 1, 3)
            lines.require(len(answers) == 3 and {*answers} <= {1, 2, 3}, "expected 3 of 1 to 3")
