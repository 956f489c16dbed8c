"""The interactor of bad_juice. Students get this file."""

from __future__ import annotations

from judging.dialogue import Dialogue
from judging.verdicts import WrongAnswer


def fewest_friends(bottles: int) -> int:
    return next(friends for friends in range(bottles) if 2**friends >= bottles)


def read_secret(given: str) -> tuple[int, int]:
    count, bits = given.split()
    return int(count), int(bits[::-1], 2) + 1


def receive_numbers(solution: Dialogue) -> list[int]:
    words = solution.receive().split()
    if not all(word.isascii() and word.isdigit() and len(word) < 10 for word in words):
        raise WrongAnswer("expected a line of small whole numbers")
    return [int(word) for word in words]


def interact(given: str, solution: Dialogue) -> None:
    """Rejects a plan that confuses any two bottles, whichever one is spoiled."""
    bottles, spoiled = read_secret(given)
    friends = fewest_friends(bottles)
    solution.send(str(bottles))
    if receive_numbers(solution) != [friends]:
        raise WrongAnswer(f"the fewest friends for {bottles} bottles is {friends}")
    reports = dict.fromkeys(range(1, bottles + 1), "")
    for friend in range(1, friends + 1):
        count, *drinks = receive_numbers(solution)
        if count != len(drinks) or drinks != sorted(reports.keys() & drinks):
            raise WrongAnswer(f"friend {friend}: expected K, then K bottles in ascending order")
        for bottle in reports:
            reports[bottle] += str(int(bottle in drinks))
    explained: dict[str, int] = {}
    for bottle, report in reports.items():
        if explained.setdefault(report, bottle) != bottle:
            raise WrongAnswer(f"bottles {explained[report]} and {bottle} make the same friends ill")
    solution.send(reports[spoiled])
    if receive_numbers(solution) != [spoiled]:
        raise WrongAnswer(f"the spoiled bottle is {spoiled}")
