"""Reduce each equation by those kept so far. Bit 0 is the right-hand side."""

for _ in range(int(input())):
    n = int(input())
    states = zip(input().split(), input().split())
    equations = [2 << i | (start != wanted) for i, (start, wanted) in enumerate(states)]
    while (pair := input().split()) != ["0", "0"]:
        equations[int(pair[1]) - 1] |= 1 << int(pair[0])
    kept: list[int] = []
    for equation in equations:
        for other in kept:
            equation = min(equation, equation ^ other)
        if equation:
            kept.append(equation)
    print("Oh,it's impossible~!!" if 1 in kept else 2 ** (n - len(kept)))
