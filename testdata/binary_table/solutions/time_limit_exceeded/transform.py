"""Binary Table, by the Walsh-Hadamard transform. It passes in C++, but not in Python.

Fails the case `largest`.
"""

import sys


def transform(values: list[int]) -> list[int]:
    half = 1
    while half < len(values):
        for start in range(0, len(values), 2 * half):
            for i in range(start, start + half):
                a, b = values[i], values[i + half]
                values[i], values[i + half] = a + b, a - b
        half *= 2
    return values


height, _, *table = sys.stdin.read().split()
rows = int(height)
count = [0] * (1 << rows)
for column in zip(*table):
    count[int("".join(column), 2)] += 1
ones = (bin(column).count("1") for column in range(1 << rows))
cost = [min(each, rows - each) for each in ones]
print(min(transform([a * b for a, b in zip(transform(count), transform(cost))])) >> rows)
