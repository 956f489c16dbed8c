"""Try each first row as a bitmask, whose highest bit is the leftmost cell."""

rows, cols = map(int, input().split())
lights = [int(input().replace(" ", ""), 2) for _ in range(rows)]
solutions = []
for first_row in range(1 << cols):
    presses, above, here = [], 0, first_row
    for row in lights:
        presses.append(here)
        above, here = here, (row ^ above ^ here ^ here << 1 ^ here >> 1) % (1 << cols)
    if here == 0:
        solutions.append((sum(bin(row).count("1") for row in presses), presses))

if solutions:
    for row in min(solutions)[1]:
        print(*f"{row:0{cols}b}")
else:
    print("IMPOSSIBLE")
