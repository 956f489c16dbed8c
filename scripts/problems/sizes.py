"""Lets a generator's inputs grow slowly, and end at the extremes of the statement."""

from __future__ import annotations

from random import Random

LARGEST_MODEST, LARGEST_SIZE = 96, 100


def near_a_power(rng: Random, least: int, most: int) -> int:
    """Just below, at or just above a power of two, where floating point and narrow types fail."""
    bits = rng.choice([rng.randint(0, most.bit_length()), most.bit_length() - rng.randint(0, 1)])
    return max(least, min(most, (1 << bits) + rng.randint(-3, 1)))


def amount(rng: Random, size: int, least: int, modest: int, most: int) -> int:
    """Up to `modest` for most sizes. The last few go up to `most`, and the very last gives it."""
    if size <= LARGEST_MODEST:
        return rng.randint(least, min(modest, most))
    return most if size >= LARGEST_SIZE else rng.choice([least, most, rng.randint(least, most)])


def place_at(percent: int, count: int) -> int:
    """An index into a list: 0 gives the first, 50 the middle and 100 the last."""
    return (count - 1) * percent // 100
