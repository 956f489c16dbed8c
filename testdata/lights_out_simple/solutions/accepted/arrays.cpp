// Try each first row on arrays padded with zeros.
#include <cstdio>

int lights[6][8], press[7][8];

int main() {
    for (int r = 1; r <= 5; r++)
        for (int c = 1; c <= 6; c++) scanf("%d", &lights[r][c]);
    for (int first_row = 0, still_lit = 1; still_lit; first_row++) {
        for (int c = 1; c <= 6; c++) press[1][c] = first_row >> (c - 1) & 1;
        for (int r = 1; r <= 5; r++)
            for (int c = 1; c <= 6; c++)
                press[r + 1][c] = (lights[r][c] + press[r - 1][c] + press[r][c - 1] + press[r][c] + press[r][c + 1]) % 2;
        still_lit = 0;
        for (int c = 1; c <= 6; c++) still_lit += press[6][c];
    }
    for (int r = 1; r <= 5; r++)
        for (int c = 1; c <= 6; c++) printf("%d%c", press[r][c], c < 6 ? ' ' : '\n');
}
