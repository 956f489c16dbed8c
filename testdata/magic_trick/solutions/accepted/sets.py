"""The card lies in both of the chosen rows."""


def chosen_row() -> set[str]:
    row = int(input())
    return [set(input().split()) for _ in range(4)][row - 1]


for case in range(1, int(input()) + 1):
    common = chosen_row() & chosen_row()
    if len(common) == 1:
        print(f"Case #{case}: {common.pop()}")
    else:
        print(f"Case #{case}:", "Bad magician!" if common else "Volunteer cheated!")
