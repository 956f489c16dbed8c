"""The lesson's method, which is right. Its 20 million steps are too many for Python."""

from typing import NamedTuple

BITS = 20


class Entry(NamedTuple):
    number: int
    place: int


def insert(basis: list[Entry], new: Entry) -> None:
    for bit in reversed(range(BITS)):
        if new.number >> bit & 1:
            if new.place > basis[bit].place:
                basis[bit], new = new, basis[bit]
            new = Entry(new.number ^ basis[bit].number, new.place)


def greatest_xor(basis: list[Entry], left: int) -> int:
    best = 0
    for entry in reversed(basis):
        if entry.place >= left:
            best = max(best, best ^ entry.number)
    return best


def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    answers = [0] * int(input())
    ending_at: list[list[tuple[int, int]]] = [[] for _ in numbers]
    for query in range(len(answers)):
        left, right = map(int, input().split())
        ending_at[right - 1].append((query, left))

    basis = [Entry(0, 0)] * BITS
    for place, number in enumerate(numbers, 1):
        insert(basis, Entry(number, place))
        for query, left in ending_at[place - 1]:
            answers[query] = greatest_xor(basis, left)
    for answer in answers:
        print(answer)


main()
