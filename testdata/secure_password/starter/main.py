import sys

words = (word for line in sys.stdin for word in line.split())

n = int(next(words))

# For each question: print it, flush the output, and read its reply with int(next(words)).

# Print ! and the password here, and flush the output.
