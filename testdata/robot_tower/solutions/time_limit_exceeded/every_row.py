"""Robot Tower, by trying every bottom row. It passes in C++, but not in Python.

Fails the case `rows_21`.
"""

kind_a, kind_b = map(int, input().split())
rows, towers = int((2 * (kind_a + kind_b)) ** 0.5), 0
for row in range(1 << rows):
    ones = 0
    for width in range(rows, 0, -1):
        row &= (1 << width) - 1
        ones += bin(row).count("1")
        row ^= row >> 1
    if ones == kind_b:
        towers += 1
print(towers)
