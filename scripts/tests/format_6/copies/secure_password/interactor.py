"""The interactor of secure_password. A case is n and the hidden numbers. Students get this file."""

from __future__ import annotations

from functools import reduce
from itertools import accumulate
from operator import or_

from judging.dialogue import Dialogue
from judging.verdicts import WrongAnswer

MOST_QUESTIONS = 13


def password(hidden: list[int]) -> list[int]:
    before, after = (list(accumulate(order, or_, initial=0)) for order in (hidden, hidden[::-1]))
    return [before[place] | after[len(hidden) - 1 - place] for place in range(len(hidden))]


def receive(solution: Dialogue) -> tuple[str, list[int]]:
    mark, *words = (line := solution.receive()).split()
    are_numbers = all(word.isascii() and word.isdigit() and len(word) < 30 for word in words)
    if mark not in ("?", "!") or not words or not are_numbers:
        raise WrongAnswer(f'expected ? or !, and then numbers without a sign, found "{line[:60]}"')
    return mark, [int(word) for word in words]


def interact(given: str, solution: Dialogue) -> None:
    n, *hidden = map(int, given.split())
    solution.send(str(n))
    asked, (mark, numbers) = 0, receive(solution)
    while mark == "?":
        count, *places = numbers
        if asked == MOST_QUESTIONS:
            raise WrongAnswer(f"only {MOST_QUESTIONS} questions are allowed")
        if not 0 < count == len(places) == len(set(places).intersection(range(1, n + 1))):
            raise WrongAnswer(f"expected c, at least 1, and then c distinct places from 1 to {n}")
        solution.send(str(reduce(or_, (hidden[place - 1] for place in places))))
        asked, (mark, numbers) = asked + 1, receive(solution)
    if len(numbers) != n:
        raise WrongAnswer(f"expected {n} numbers after !, found {len(numbers)}")
    for place, (found, wanted) in enumerate(zip(numbers, password(hidden)), 1):
        if found != wanted:
            raise WrongAnswer(f"for place {place}: expected {wanted}, found {found}")
