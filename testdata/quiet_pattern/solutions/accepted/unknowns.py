"""Chases each cell of the first row alone, and finds some whose leftovers cancel."""

rows, cols = map(int, input().split())


def chase(first_row: int) -> list[int]:
    pattern = [0, first_row]
    for _ in range(rows):
        above, row = pattern[-2:]
        pattern.append((above ^ row ^ row << 1 ^ row >> 1) % (1 << cols))
    return pattern[1:]


pivots: dict[int, tuple[int, int]] = {}
for col in range(cols):
    first_row = 1 << col
    leftover = chase(first_row)[rows]
    while leftover.bit_length() in pivots:
        pivot, made_by = pivots[leftover.bit_length()]
        leftover, first_row = leftover ^ pivot, first_row ^ made_by
    if leftover == 0:
        break
    pivots[leftover.bit_length()] = leftover, first_row
for row in chase(first_row)[:rows]:
    print(*f"{row:0{cols}b}")
