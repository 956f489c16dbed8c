// Chases each cell of the first row alone, and finds some whose leftovers cancel.
#include <cstdio>
typedef unsigned long long Row;

int rows, cols;
Row pattern[42];  // row 0 is empty, and row rows + 1 is the leftover

Row chase(Row first_row) {
    pattern[1] = first_row;
    for (int i = 1; i <= rows; i++) {
        Row below = pattern[i - 1] ^ pattern[i] ^ pattern[i] << 1 ^ pattern[i] >> 1;
        pattern[i + 1] = below & ((1ULL << cols) - 1);
    }
    return pattern[rows + 1];
}

Row quiet_first_row() {
    Row pivot[40] = {}, made_by[40] = {};
    for (int col = 0; col < cols; col++) {
        Row first_row = 1ULL << col, leftover = chase(first_row);
        for (int bit = cols - 1; bit >= 0; bit--) {
            if (!(leftover >> bit & 1)) continue;
            if (!pivot[bit]) {
                pivot[bit] = leftover;
                made_by[bit] = first_row;
                break;
            }
            leftover ^= pivot[bit];
            first_row ^= made_by[bit];
        }
        if (leftover == 0) return first_row;
    }
    return 0;
}

int main() {
    scanf("%d %d", &rows, &cols);
    chase(quiet_first_row());
    for (int i = 1; i <= rows; i++)
        for (int col = 0; col < cols; col++) {
            putchar('0' + (pattern[i] >> col & 1));
            putchar(col + 1 < cols ? ' ' : '\n');
        }
}
