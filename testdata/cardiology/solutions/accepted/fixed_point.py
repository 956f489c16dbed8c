"""Solve for the cell that stays in place, and follow two cards only for the best position."""


def main() -> None:
    rows, cols = map(int, input().split())
    # The first position ends in the top left corner.
    nearest, best = (rows - 1) // 2 + (cols - 1) // 2, (1, 0, 0)
    # Mirror images are equally near, and the lesser position wins: half of them are enough.
    for pickup in range(2, cols // 2 + 2):
        row, col = divmod((pickup - 1) * rows, cols - 1)
        distance = abs(2 * row + 1 - rows) // 2 + abs(2 * col + 1 - cols) // 2
        if col and distance < nearest:
            nearest, best = distance, (pickup, row, col)

    pickup, row, col = best
    before, first, last, rounds = (pickup - 1) * rows, 0, rows * cols - 1, 0
    while first != last:
        first, last, rounds = before + first // cols, before + last // cols, rounds + 1
    print(pickup, row + 1, col + 1, rounds)


main()
