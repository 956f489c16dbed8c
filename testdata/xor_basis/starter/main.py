import sys

words = (word for line in sys.stdin for word in line.split())

n = int(next(words))
numbers = [int(next(words)) for _ in range(n)]

# Print the greatest XOR here.
