"""Elimination on whole numbers. An equation's lowest bit is its right-hand side."""


def main() -> None:
    count, unknowns = map(int, input().split())
    rows = [input() for _ in range(count)]
    pivots = [0] * (unknowns + 2)  # by the length of the number
    for digits, constant in zip(rows, input()):
        equation = int(digits + constant, 2)
        while pivot := pivots[equation.bit_length()]:
            equation ^= pivot
        pivots[equation.bit_length()] = equation
    if pivots[1]:
        print(-1)
        return

    # Bit 0 stands for the constant 1: setting it alone gives the solution itself.
    free = [bit for bit in range(unknowns + 1) if not pivots[bit + 1]]
    equations = [pivot for pivot in pivots if pivot]
    print(len(free) - 1)
    for bit in free:
        vector = 1 << bit
        for equation in equations:
            if bin(equation & vector).count("1") % 2:
                vector |= 1 << (equation.bit_length() - 1)
        print(f"{vector >> 1:0{unknowns}b}")


main()
