// Try each first row on arrays padded with zeros.
#include <cstdio>

int lights[6][8], press[7][8];

bool chase(int first_row) {
    for (int c = 1; c <= 6; c++) press[1][c] = first_row >> (c - 1) & 1;
    for (int r = 1; r <= 5; r++)
        for (int c = 1; c <= 6; c++)
            press[r + 1][c] = lights[r][c] ^ press[r - 1][c] ^ press[r][c - 1] ^ press[r][c] ^ press[r][c + 1];
    for (int c = 1; c <= 6; c++)
        if (press[6][c]) return false;
    return true;
}

int main() {
    int puzzles;
    scanf("%d", &puzzles);
    for (int puzzle = 1; puzzle <= puzzles; puzzle++) {
        for (int r = 1; r <= 5; r++)
            for (int c = 1; c <= 6; c++) scanf("%d", &lights[r][c]);
        int first_row = 0;
        while (!chase(first_row)) first_row++;
        printf("PUZZLE #%d\n", puzzle);
        for (int r = 1; r <= 5; r++)
            for (int c = 1; c <= 6; c++) printf("%d%c", press[r][c], c < 6 ? ' ' : '\n');
    }
}
