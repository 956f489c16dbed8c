"""The checker of quiet_pattern, for any valid answer. Students get this file."""

from __future__ import annotations

from itertools import product

from judging.verdicts import WrongAnswer


def check(given: str, output: str, _answer: str | None) -> None:
    rows, cols = map(int, given.split())
    words = output.split()
    if len(words) != rows * cols or not set(words) <= {"0", "1"}:
        raise WrongAnswer(f"expected {rows} rows of {cols} bits, with blanks between them")
    cells = list(product(range(1, rows + 1), range(1, cols + 1)))
    ones = {cell for cell, word in zip(cells, words) if word == "1"}
    if not ones:
        raise WrongAnswer("all cells are 0")
    for row, col in cells:
        near = {(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        if len(near & ones) % 2:
            raise WrongAnswer(f"row {row}, column {col} has an odd number of ones around it")
