"""Plain Gaussian elimination over GF(2), with integers as bit vectors."""

from __future__ import annotations

from collections.abc import Callable, Iterable

ONES = bytes(bin(byte).count("1") for byte in range(256))


def ones_by_table(vector: int) -> int:
    return sum(vector.to_bytes(vector.bit_length() // 8 + 1, "big").translate(ONES))


# The number of ones in a vector. Python counts them by itself, and far faster, from 3.10 on.
weight: Callable[[int], int] = getattr(int, "bit_count", ones_by_table)


class Span:
    """The span of some vectors. A combination has bit i set if it uses vector i."""

    def __init__(self, vectors: Iterable[int]) -> None:
        self.pivots: dict[int, tuple[int, int]] = {}
        self.kernel: list[int] = []  # a basis of the combinations that give zero
        for index, vector in enumerate(vectors):
            rest, combination = self.reduce(vector, 1 << index)
            if rest:
                self.pivots[rest.bit_length()] = rest, combination
            else:
                self.kernel.append(combination)

    def reduce(self, vector: int, combination: int) -> tuple[int, int]:
        while pivot := self.pivots.get(vector.bit_length()):
            vector, combination = vector ^ pivot[0], combination ^ pivot[1]
        return vector, combination

    def express(self, vector: int) -> int | None:
        """A combination that gives `vector`, if there is one."""
        rest, combination = self.reduce(vector, 0)
        return None if rest else combination


def echelon(vectors: Iterable[int]) -> list[int]:
    """A basis whose highest bits differ, from the largest down."""
    pivots: dict[int, int] = {}
    for vector in vectors:
        while vector:
            vector ^= pivots.setdefault(vector.bit_length(), vector)
    return sorted(pivots.values(), reverse=True)


def combine(vectors: list[int], combination: int) -> int:
    total = 0
    for vector, bit in zip(vectors, reversed(f"{combination:b}")):
        if bit == "1":
            total ^= vector
    return total
