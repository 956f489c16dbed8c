import sys

words = (word for line in sys.stdin for word in line.split())

lights = int(next(words))
wires = int(next(words))
pairs = [(int(next(words)), int(next(words))) for _ in range(wires)]

# Print the fewest switches here.
