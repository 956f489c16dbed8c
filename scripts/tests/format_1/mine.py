from judging.dialogue import Dialogue
from judging.verdicts import WrongAnswer
from problems.gf2 import combine


def repeat(rng, times):
    return "a" * combine([times], 1) + "\n"


def solve(given):
    return given


def check(given, output, answer):
    if output != answer:
        raise WrongAnswer("it is no echo")


def live_cases():
    return {"live": "hi"}


def interact(given, solution: Dialogue):
    solution.send(given)
    assert solution.receive() == given
