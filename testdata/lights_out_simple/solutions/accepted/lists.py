"""Try each first row on lists padded with zeros."""

from itertools import product

lights = [[0, *map(int, input().split())] for _ in range(5)]
for first_row in product((0, 1), repeat=6):
    press = [[0] * 8, [0, *first_row, 0]]
    for row in lights:
        above, here = press[-2:]
        press.append(
            [0, *((row[c] + above[c] + sum(here[c - 1 : c + 2])) % 2 for c in range(1, 7)), 0]
        )
    if not any(press[6]):
        break
for row in press[1:6]:
    print(*row[1:7])
