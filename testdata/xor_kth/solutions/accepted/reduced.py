"""Reduces the basis, and then counts in binary."""

import sys


def xors_of(numbers: list[int]) -> list[int]:
    """Entry k is the XOR of the numbers that the bits of k pick."""
    xors = [0]
    for number in numbers:
        xors += [xor ^ number for xor in xors]
    return xors


_, first, last, *numbers = map(int, sys.stdin.read().split())
basis = [0] * 60
# A loop over the bits is slow in Python, so six tables clear ten bits each.
a = b = c = d = e = f = [0] * 1024
for x in numbers:
    low = a[x & 1023] ^ b[x >> 10 & 1023] ^ c[x >> 20 & 1023]
    if rest := x ^ low ^ d[x >> 30 & 1023] ^ e[x >> 40 & 1023] ^ f[x >> 50]:
        basis = [min(number, number ^ rest) for number in basis]
        basis[rest.bit_length() - 1] = rest
        a, b, c, d, e, f = (xors_of(basis[start : start + 10]) for start in range(0, 60, 10))

ascending = [number for number in basis if number]
values = [0]
for place, number in enumerate(ascending):
    if (first - 1) >> place & 1:
        values[0] ^= number
# Counting up flips the lowest few bits.
flips = [0]
for number in ascending:
    flips.append(flips[-1] ^ number)
for index in range(first, last):
    values.append(values[-1] ^ flips[(index ^ (index - 1)).bit_length()])
print(" ".join(map(str, values)))
