"""cardiology: small tables with real piles of cards, large ones by solving for the fixed point."""

from __future__ import annotations

from random import Random

from problems.grammar import Lines
from problems.sizes import amount

Ending = tuple[int, int, int, int]  # distance from the centre, p, i, j
LARGEST_DEALT = 400


def ending(rows: int, cols: int, pickup: int, place: int) -> Ending:
    i, j = place // cols + 1, place % cols + 1
    return abs(2 * i - rows - 1) // 2 + abs(2 * j - cols - 1) // 2, pickup, i, j


def by_dealing(rows: int, cols: int) -> tuple[Ending, int]:
    def next_place(pickup: int, card: int) -> int:
        columns = [list(range(col, rows * cols, cols)) for col in range(cols)]
        columns.insert(pickup - 1, columns.pop(card % cols))
        return [card for column in columns for card in column].index(card)

    tricks = []
    for pickup in range(1, cols + 1):
        places, rounds = set(range(rows * cols)), 0
        while (moved := {next_place(pickup, place) for place in places}) != places:
            places, rounds = moved, rounds + 1
        if len(places) == 1:
            tricks.append((ending(rows, cols, pickup, places.pop()), rounds))
    return min(tricks)


def by_algebra(rows: int, cols: int) -> tuple[Ending, int]:
    """Cell (i, j), from 0, is fixed when i·(c-1) + j = (p-1)·r; j = 0 and j = c-1 come in pairs."""
    corners = [(1, 0), (cols, rows * cols - 1)]
    inner = ((p, *divmod((p - 1) * rows, cols - 1)) for p in range(2, cols))
    best = min(
        ending(rows, cols, pickup, place)
        for group in (corners, ((p, i * cols + j) for p, i, j in inner if j))
        for pickup, place in group
    )
    # After s rounds, place k has become (k + (p-1)·r·(c + ... + c^s)) // c^s.
    offset, scale, rounds = 0, 1, 0
    while offset // scale != (offset + rows * cols - 1) // scale:
        scale, rounds = scale * cols, rounds + 1
        offset += (best[1] - 1) * rows * scale
    return best, rounds


def solve(given: str) -> str:
    rows, cols = map(int, given.split())
    method = by_dealing if rows * cols <= LARGEST_DEALT else by_algebra
    (_, pickup, i, j), rounds = method(rows, cols)
    return f"{pickup} {i} {j} {rounds}\n"


def table(_rng: Random, rows: int, cols: int) -> str:
    return f"{rows} {cols}\n"


def generate(rng: Random, size: int) -> str:
    if 20 < size < 90 and rng.random() < 0.2:  # where a logarithm may round wrongly
        cols = rng.randint(2, 10)
        return table(rng, cols ** rng.randint(2, 5) + rng.randint(-1, 1), cols)
    rows = amount(rng, size, 2, 10**6 if size > 50 and rng.random() < 0.5 else size + 2, 10**6)
    return table(rng, rows, amount(rng, size, 2, 50_000 if size > 80 else size + 2, 10**6))


def validate(given: str) -> None:
    with Lines(given) as lines:
        lines.numbers(2, 2, 10**6)
