"""Tries all 32 first rows, and keeps the fewest presses."""

import sys

count, *rows = sys.stdin.read().split()
for start in range(0, 5 * int(count), 5):
    dark = [int(row, 2) ^ 31 for row in rows[start : start + 5]]
    fewest = 7
    for first_row in range(32):
        above, buttons, presses = 0, first_row, 0
        for row in dark:
            presses += bin(buttons).count("1")
            above, buttons = buttons, (row ^ above ^ buttons ^ buttons << 1 ^ buttons >> 1) & 31
        if buttons == 0:
            fewest = min(fewest, presses)
    print(fewest if fewest <= 6 else -1)
