"""Any walk, made least by a basis of the cycles that the edges outside a search tree close."""

import sys

n, _, *rest = map(int, sys.stdin.read().split())
edges = list(zip(rest[::3], rest[1::3], rest[2::3]))
graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for x, y, weight in edges:
    graph[x].append((y, weight))
    graph[y].append((x, weight))

walked, stack = {1: 0}, [1]
while stack:
    x = stack.pop()
    for y, weight in graph[x]:
        if y not in walked:
            walked[y] = walked[x] ^ weight
            stack.append(y)

basis = [0] * 28  # by the length in bits
for x, y, weight in edges:
    cycle = walked[x] ^ weight ^ walked[y]
    while basis[cycle.bit_length()]:
        cycle ^= basis[cycle.bit_length()]
    basis[cycle.bit_length()] = cycle
length = walked[n]
for cycle in reversed(basis):
    length = min(length, length ^ cycle)
print(length)
