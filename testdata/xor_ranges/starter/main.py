import sys

words = (word for line in sys.stdin for word in line.split())

n = int(next(words))
numbers = [int(next(words)) for _ in range(n)]
q = int(next(words))
ranges = [(int(next(words)), int(next(words))) for _ in range(q)]

# Print the answer for each range here.
