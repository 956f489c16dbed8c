"""The checker of xor_system, for any valid answer. Students get this file."""

from __future__ import annotations

from functools import reduce
from itertools import compress
from operator import xor

from judging.verdicts import WrongAnswer


def number(bits: str) -> int:
    return int(bits[::-1], 2)


def read_system(given: str) -> tuple[list[int], int]:
    """The columns of A, and b."""
    _, width, *rows, constants = given.split()
    matrix, unknowns = "".join(rows), int(width)
    return [number(matrix[col::unknowns]) for col in range(unknowns)], number(constants)


def basis_of(vectors: list[int]) -> list[int]:
    by_length: dict[int, int] = {}
    for vector in vectors:
        while vector:
            vector ^= by_length.setdefault(vector.bit_length(), vector)
    return list(by_length.values())


def left_sides(columns: list[int], bits: str) -> int:
    return reduce(xor, compress(columns, map(int, bits)), 0)


def check(given: str, output: str, _answer: str | None) -> None:
    columns, constants = read_system(given)
    reachable = basis_of(columns)
    dimension = len(columns) - len(reachable)
    claim, *lines = output.split() or ["(no output)"]
    if len(basis_of([*reachable, constants])) > len(reachable):
        if claim != "-1" or lines:
            raise WrongAnswer("the system has no solution: expected -1 alone")
        return
    if claim != str(dimension):
        raise WrongAnswer(f"the solution space has dimension {dimension}, found {claim}")
    if len(lines) != dimension + 1:
        raise WrongAnswer(f"expected {dimension + 1} vectors, found {len(lines)}")
    for place, line in enumerate(lines, 2):
        if len(line) != len(columns) or line.strip("01"):
            raise WrongAnswer(f"line {place} is not a string of {len(columns)} bits")
    solution, *basis = lines
    if left_sides(columns, solution) != constants:
        raise WrongAnswer("line 2 does not solve the system")
    for place, vector in enumerate(basis, 3):
        if left_sides(columns, vector):
            raise WrongAnswer(f"line {place} is not in the kernel")
    if len(basis_of(list(map(number, basis)))) < dimension:
        raise WrongAnswer("the basis vectors are not independent")
