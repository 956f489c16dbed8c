"""The interactor of decipher. Students get this file."""

from __future__ import annotations

import re

from judging.dialogue import Dialogue
from judging.verdicts import WrongAnswer

MOST_QUESTIONS = 3


def read_secret(given: str) -> tuple[str, list[int]]:
    """A case is t, and a label below each letter. Read upwards, the labels sort t into s."""
    shuffled, *lines = given.split()
    labels = [[line[place] for line in reversed(lines)] for place in range(len(shuffled))]
    return shuffled, sorted(range(len(shuffled)), key=labels.__getitem__)


def interact(given: str, solution: Dialogue) -> None:
    shuffled, destinations = read_secret(given)
    length = len(shuffled)
    solution.send(shuffled)
    for asked in range(MOST_QUESTIONS + 1):
        found = re.fullmatch(r"([?!])\s+([a-z]+)", solution.receive().strip())
        if not found or len(found[2]) != length:
            raise WrongAnswer(f"expected ? or !, a blank, and {length} letters a to z")
        if found[1] == "!":
            for place, (letter, destination) in enumerate(zip(found[2], destinations), 1):
                if letter != shuffled[destination]:
                    raise WrongAnswer(f"letter {place} of s is {shuffled[destination]}")
            return
        if asked == MOST_QUESTIONS:
            raise WrongAnswer(f"only {MOST_QUESTIONS} questions are allowed")
        solution.send("".join(letter for _, letter in sorted(zip(destinations, found[2]))))
