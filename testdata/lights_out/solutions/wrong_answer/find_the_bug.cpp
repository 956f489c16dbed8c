// Lights Out. This program has one bug: find it.
#include <cstdio>
#include <vector>
using namespace std;

const int ROWS = 5, COLS = 6, FULL_ROW = (1 << COLS) - 1;
typedef vector<int> Grid;

// Presses all the given buttons of one row at once.
void press(Grid &lights, int row, int buttons) {
    lights[row] ^= (buttons ^ (buttons << 1) ^ (buttons >> 1)) & FULL_ROW;
    if (row > 0) lights[row - 1] ^= buttons;
    if (row + 1 < ROWS) lights[row + 1] ^= buttons;
}

// Fills in the presses that `first_row` forces. Returns whether they turn every light off.
bool chase(Grid &lights, int first_row, Grid &presses) {
    for (int row = 0; row < ROWS; row++) {
        presses[row] = row == 0 ? first_row : lights[row - 1];
        press(lights, row, presses[row]);
    }
    return lights[ROWS - 1] == 0;
}

Grid presses_for(Grid lights) {
    Grid presses(ROWS);
    for (int first_row = 0; first_row <= FULL_ROW; first_row++)
        if (chase(lights, first_row, presses)) break;
    return presses;
}

int main() {
    int puzzles;
    scanf("%d", &puzzles);
    for (int puzzle = 1; puzzle <= puzzles; puzzle++) {
        Grid lights(ROWS);
        for (int &row : lights)
            for (int c = 0; c < COLS; c++) {
                int light;
                scanf("%d", &light);
                row = 2 * row + light;
            }
        printf("PUZZLE #%d\n", puzzle);
        for (int row : presses_for(lights))
            for (int bit = COLS - 1; bit >= 0; bit--)
                printf("%d%c", (row >> bit) & 1, bit > 0 ? ' ' : '\n');
    }
}
