import sys

words = (word for line in sys.stdin for word in line.split())

n, first, last = (int(next(words)) for _ in range(3))
numbers = [int(next(words)) for _ in range(n)]

# Print the values here.
