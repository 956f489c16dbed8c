// Lights Out. This program has one bug: find it.
#include <cstdio>

const int ROWS = 5, COLS = 6;
int lights[ROWS + 1][COLS + 2], press[ROWS + 1][COLS + 2];

// Whether a light is on (1) after the presses on it, beside it and above it.
int still_on(int r, int c) {
    int beside = press[r][c - 1] + press[r][c + 1];
    return (lights[r][c] + press[r][c] + beside + press[r - 1][c]) % 2;
}

// Fills in the presses that the first row forces. Returns whether they darken the last row too.
bool chase() {
    for (int r = 1; r < ROWS; r++)
        for (int c = 1; c <= COLS; c++) press[r + 1][c] = still_on(r, c);
    for (int c = 1; c < COLS; c++)
        if (still_on(ROWS, c) == 1) return false;
    return true;
}

// Adds 1 to the first row, read as a binary number whose lowest digit is on the left.
void next_first_row() {
    int c = 1;
    while (press[1][c] == 1) {
        press[1][c] = 0;
        c++;
    }
    press[1][c] = 1;
}

// Every board has a solution, so the loop ends.
void find_presses() {
    while (!chase()) next_first_row();
}

int main() {
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++) scanf("%d", &lights[r][c]);
    find_presses();
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++) printf("%d%c", press[r][c], c < COLS ? ' ' : '\n');
}
