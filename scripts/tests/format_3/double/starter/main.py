number = int(input())

# Print the answer here.
