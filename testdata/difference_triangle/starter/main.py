import sys

words = (word for line in sys.stdin for word in line.split())

n = int(next(words))
digits = next(words)

# Print the top here.
