import sys

words = (word for line in sys.stdin for word in line.split())

for _ in range(int(next(words))):
    board = [next(words) for _ in range(5)]

    # Print the fewest presses, or -1, here.
