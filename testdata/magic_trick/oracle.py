"""magic_trick, by asking of each card whether it fits both answers."""

from __future__ import annotations

from random import Random

from problems.grammar import Lines
from problems.sizes import amount


def outcome(numbers: list[int]) -> str:
    answers = numbers[:17], numbers[17:]
    fitting = [
        card
        for card in range(1, 17)
        if all(cards.index(card) // 4 + 1 == row for row, *cards in answers)
    ]
    if not fitting:
        return "Volunteer cheated!"
    return str(fitting[0]) if len(fitting) == 1 else "Bad magician!"


def solve(given: str) -> str:
    count, *numbers = map(int, given.split())
    return "".join(f"Case #{k + 1}: {outcome(numbers[34 * k :][:34])}\n" for k in range(count))


def trick(rng: Random, card: int = 0, shared: int = -1) -> list[str]:
    """The lines of a case. Its rows share 0 to 4 cards, which chance alone would rarely reach."""
    cards = rng.sample(range(1, 17), 16)
    if shared < 0:
        shared = rng.choice([0, 1, 1, 1, 2, 3, 4])
    else:
        cards.remove(card)
        cards.insert(3, card)  # the first to be shared
    lines = []
    for chosen in (cards[:4], cards[4 - shared : 8 - shared]):
        others = rng.sample([other for other in cards if other not in chosen], 12)
        rows, answer = [others[:4], others[4:8], others[8:]], rng.randrange(4)
        rows.insert(answer, rng.sample(chosen, 4))
        lines += [str(answer + 1), *(" ".join(map(str, row)) for row in rows)]
    return lines


def tricks(rng: Random, count: int) -> str:
    return f"{count}\n" + "".join(f"{line}\n" for _ in range(count) for line in trick(rng))


def every_card(rng: Random) -> str:
    """Each card is the answer three times, and then one of two, three and four."""
    made = [trick(rng, card, shared) for card in range(1, 17) for shared in (1, 1, 1, 2, 3, 4)]
    return f"{len(made)}\n" + "".join(f"{line}\n" for lines in made for line in lines)


def generate(rng: Random, size: int) -> str:
    return tricks(rng, amount(rng, size, 1, size, 100))


def validate(given: str) -> None:
    with Lines(given) as lines:
        for _ in range(2 * lines.number(1, 100)):
            lines.number(1, 4)
            cards = {card for _ in range(4) for card in lines.numbers(4, 1, 16)}
            lines.require(len(cards) == 16, "a card is repeated")
