import sys

words = (word for line in sys.stdin for word in line.split())

n, m = int(next(words)), int(next(words))
edges = [(int(next(words)), int(next(words)), int(next(words))) for _ in range(m)]

# Print the least length here.
