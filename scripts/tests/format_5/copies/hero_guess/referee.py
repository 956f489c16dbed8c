"""The checker and the interactor of hero_guess. Students get this file."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

from judging.dialogue import Dialogue
from judging.verdicts import WrongAnswer

RANKING = (
    "宋江 盧俊義 吳用 公孫勝 關勝 林沖 秦明 呼延灼 花榮 柴進 李應 朱仝 魯智深 武松 "
    "董平 張清 楊志 徐寧 索超 戴宗 劉唐 李逵 史進 穆弘 雷橫 李俊 阮小二"
)
NAMES = RANKING.split()
WORD = 2**64


def read_games(given: str) -> list[list[int]]:
    count, *numbers = map(int, given.split())
    return [numbers[4 * game : 4 * game + 4] for game in range(count)]


def referee(game: int, receive: Callable[[], str], answer: Callable[[], int]) -> None:
    """Follows one game from its heading to its hero."""

    def expect(wanted: str) -> None:
        if (line := receive()).split() != wanted.split():
            raise WrongAnswer(f'game {game}: expected "{wanted}", found "{line}"')

    expect(f"GAME #{game}")
    fitting = set(NAMES)
    for deal in (1, 2, 3):
        lines = [receive().split() for _ in range(3)]
        if [(line[:1], len(line)) for line in lines] != [([f"{g}:"], 10) for g in (1, 2, 3)]:
            raise WrongAnswer(f"game {game}, deal {deal}: expected 1:, 2:, 3: with nine names each")
        groups = [set(line[1:]) for line in lines]
        if missing := set(NAMES).difference(*groups):
            raise WrongAnswer(f"game {game}, deal {deal}: {min(missing)} is missing")
        if any(3 * len(group & fitting) != len(fitting) for group in groups):
            raise WrongAnswer(f"game {game}, deal {deal}: the candidates are not spread evenly")
        fitting &= groups[answer() - 1]
    expect(f"HERO: {fitting.pop()}")


def check(given: str, output: str, _answer: str | None) -> None:
    lines = (line for line in output.split("\n") if line.strip())
    games = read_games(given)
    answers = (answer for game in games for answer in game[1:])
    for game in range(1, len(games) + 1):
        referee(game, lambda: next(lines, "(end of output)"), lambda: next(answers))
    if extra := next(lines, None):
        raise WrongAnswer(f'expected the end of the output, found "{extra}"')


def interact(given: str, solution: Dialogue) -> None:
    """Sends each answer only after the deal that it answers. A bare seed means every answer."""
    plan = read_games(given if len(given.split()) > 1 else every_answer(int(given)))
    answers = (answer for game in plan for answer in game[1:])

    def answer() -> int:
        solution.send(str(label := next(answers)))
        return label

    solution.send(str(len(plan)))
    for game, (seed, *_) in enumerate(plan, 1):
        solution.send(str(seed))
        referee(game, solution.receive, answer)


def every_answer(seed: int) -> str:
    """Any three answers fit one hero, so these games think of all 27."""
    return "27\n" + "".join(f"{seed}\n{' '.join(three)}\n" for three in product("123", repeat=3))


def live_cases() -> dict[str, str]:
    return {f"live_seed_{seed}": every_answer(seed) for seed in (0, 1, 108, WORD - 1)}
