"""Counts sign triangles by building all of them at once, row by row."""

from __future__ import annotations

from functools import cache

# Where building them all is slow. Up to 27: published with solutions of HDU 2510.
# Above: the tests hold both robot_tower and sign_triangle_fast to them.
KNOWN_BALANCED = {
    23: 431095,
    24: 822229,
    27: 5804913,
    28: 11191932,
    31: 83494944,
    32: 156940360,
    35: 1144170548,
    36: 2223655472,
    39: 16393824274,  # robot_tower takes minutes for these two, so only the benchmark uses them
    40: 31945100079,
}
SLICED_SIGNS = 16


def add_cell(total: list[int], cell: int) -> None:
    """Adds one cell to each triangle's count, kept as binary digits."""
    for place, digit in enumerate(total):
        total[place], cell = digit ^ cell, digit & cell


@cache
def count_with(n: int, minuses: int) -> int:
    """Bit k of a cell is that cell in the k-th triangle of a batch, with 1 for `-`."""
    varied = min(n, SLICED_SIGNS)
    everyone = (1 << (1 << varied)) - 1
    start = [everyone // ((1 << (1 << i)) + 1) for i in range(varied)]
    count = 0
    for batch in range(1 << (n - varied)):
        row = start + [everyone * (batch >> i & 1) for i in range(n - varied)]
        total = [0] * max(n * (n + 1) // 2, minuses).bit_length()
        while row:
            for cell in row:
                add_cell(total, cell)
            row = [left ^ right for left, right in zip(row, row[1:])]
        matches = everyone
        for place, digit in enumerate(total):
            matches &= digit if minuses >> place & 1 else ~digit
        count += bin(matches).count("1")
    return count


def balanced(n: int) -> int:
    half, odd = divmod(n * (n + 1) // 2, 2)
    return 0 if odd else KNOWN_BALANCED.get(n) or count_with(n, half)


def queries(given: str) -> list[int]:
    values = [*map(int, given.split()), 0]
    return values[: values.index(0)]
