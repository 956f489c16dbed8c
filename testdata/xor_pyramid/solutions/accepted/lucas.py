"""Value i reaches the top an odd number of times exactly when its bits lie within n - 1."""

n = int(input())
top = 0
for i, value in enumerate(map(int, input().split())):
    if i & (n - 1) == i:
        top ^= value
print(top)
