"""Keeps the latest number for each pivot, and answers each query when its r has been added."""

import sys


def main() -> None:
    words = map(int, sys.stdin.read().split())
    numbers = [next(words) for _ in range(next(words))]
    answers = [0] * next(words)
    ending_at: dict[int, list[tuple[int, int]]] = {}
    for query, (left, right) in enumerate(zip(words, words)):
        ending_at.setdefault(right, []).append((query, left))

    basis, place_of = [0] * 20, [0] * 20  # with the highest bit first
    for right, number in enumerate(numbers, 1):
        place = right
        while number and place:
            slot = 20 - number.bit_length()
            rest = number ^ basis[slot]
            if place > place_of[slot]:
                basis[slot], place_of[slot], place = number, place, place_of[slot]
            number = rest
        for query, left in ending_at.get(right, ()):
            best = 0
            for entry, place in zip(basis, place_of):
                if place >= left and best ^ entry > best:
                    best ^= entry
            answers[query] = best
    print("\n".join(map(str, answers)))


main()
