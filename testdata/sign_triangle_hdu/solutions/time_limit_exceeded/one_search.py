"""The sign triangle, by one search for all queries. It passes in C++, but not in Python.

Fails the case `sample`.
"""

import sys

LARGEST_N = 24
balanced = [0] * (LARGEST_N + 1)


def tally(width: int, diagonal: int, surplus: int) -> None:
    if surplus == 0:
        balanced[width] += 1
    if width == LARGEST_N:
        return
    width += 1
    cells, under_plus = (1 << width) - 1, diagonal << 1
    for shift in (1, 2, 4, 8, 16):
        under_plus ^= under_plus << shift
    under_plus &= cells
    gain = 2 * bin(under_plus).count("1") - width
    tally(width, under_plus, surplus + gain)
    tally(width, under_plus ^ cells, surplus - gain)


tally(0, 0, 0)
for n in map(int, sys.stdin.read().split()[:-1]):
    print(n, balanced[n])
