// Fails the case `few_patterns`.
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
    Row first_row = 1;
    while (chase(first_row) != 0) first_row++;
    return first_row;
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
