"""Try each first row on lists padded with zeros."""

from itertools import product


def solve(lights: list[list[int]]) -> list[list[int]]:
    for first_row in product((0, 1), repeat=6):
        press = [[0] * 8, [0, *first_row, 0]]
        for row in lights:
            above, here = press[-2:]
            below = [(row[c - 1] + above[c] + sum(here[c - 1 : c + 2])) % 2 for c in range(1, 7)]
            press.append([0, *below, 0])
        if not any(press[-1]):
            break
    return press[1:-1]


for puzzle in range(1, int(input()) + 1):
    print(f"PUZZLE #{puzzle}")
    for row in solve([list(map(int, input().split())) for _ in range(5)]):
        print(*row[1:7])
