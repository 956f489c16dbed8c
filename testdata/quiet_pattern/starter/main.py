import sys

words = (word for line in sys.stdin for word in line.split())

rows, cols = int(next(words)), int(next(words))

# Print a pattern here.
