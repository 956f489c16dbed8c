"""The interactor of bad_juice. Students get this file."""

from __future__ import annotations

from judging.dialogue import Dialogue
from judging.verdicts import WrongAnswer


def fewest_friends(bottles: int) -> int:
    return next(friends for friends in range(bottles) if 2**friends >= bottles)


def receive_numbers(solution: Dialogue) -> list[int]:
    words = (line := solution.receive()).split()
    if not all(word.isascii() and word.isdigit() and len(word) < 10 for word in words):
        raise WrongAnswer(f'expected a line of small whole numbers, found "{line[:60]}"')
    return [int(word) for word in words]


def interact(given: str, solution: Dialogue) -> None:
    """A case is N and who falls ill. The spoiled bottle is the one that comes closest to that."""
    number, ill = given.split()
    bottles = int(number)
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
    spoiled = min(reports, key=lambda bottle: sum(map(str.__ne__, reports[bottle], ill)))
    solution.send(reports[spoiled])
    if receive_numbers(solution) != [spoiled]:
        raise WrongAnswer(f"the spoiled bottle is {spoiled}")
