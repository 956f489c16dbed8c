"""sign_triangle_fast: sign_triangle with a larger n."""

from problems.grammar import Lines
from problems.sign_triangle import generate, solve, values

__all__ = ["generate", "solve", "validate", "values"]


def validate(given: str) -> None:
    with Lines(given) as lines:
        while lines.number(0, 52) and lines.remain():
            pass
