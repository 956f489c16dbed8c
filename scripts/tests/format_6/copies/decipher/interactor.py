"""The interactor of decipher. Students get this file."""

from __future__ import annotations

import re

from judging.dialogue import Dialogue
from judging.verdicts import WrongAnswer

MOST_QUESTIONS = 3


def read_secret(given: str) -> tuple[str, list[int]]:
    """A case is t, and then the shuffle, which is stored as keys to sort by."""
    shuffled, *keys = given.split()
    destinations = list(range(len(shuffled)))
    for key in keys:
        destinations.sort(key=key.__getitem__)
    return shuffled, destinations


def check_answer(found: str, original: str) -> None:
    for place, (letter, wanted) in enumerate(zip(found, original)):
        if letter != wanted:
            near = slice(max(0, place - 10), place + 11)
            raise WrongAnswer(
                f"letter {place + 1} of s is {wanted}, not {letter}:"
                f' around it, expected "{original[near]}", found "{found[near]}"'
            )


def interact(given: str, solution: Dialogue) -> None:
    shuffled, destinations = read_secret(given)
    length = len(shuffled)
    solution.send(shuffled)
    for asked in range(MOST_QUESTIONS + 1):
        found = re.fullmatch(r"([?!])\s+([a-z]+)", line := solution.receive())
        if not found or len(found[2]) != length:
            raise WrongAnswer(
                f'expected ? or !, a blank, and {length} letters, found "{line[:60]}"'
            )
        if found[1] == "!":
            check_answer(found[2], "".join(shuffled[place] for place in destinations))
            return
        if asked == MOST_QUESTIONS:
            raise WrongAnswer(f"only {MOST_QUESTIONS} questions are allowed")
        solution.send("".join(letter for _, letter in sorted(zip(destinations, found[2]))))
