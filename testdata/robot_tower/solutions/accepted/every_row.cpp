// Build the tower on every bottom row, as a bitmask with 1 for B.
#include <bitset>
#include <cstdio>

int main() {
    int a, b, rows = 1, towers = 0;
    scanf("%d %d", &a, &b);
    while (rows * (rows + 1) / 2 < a + b) rows++;
    for (unsigned bottom = 0; bottom < 1u << rows; bottom++) {
        unsigned row = bottom;
        int count = 0;
        for (int width = rows; width > 0; width--) {
            row &= (1u << width) - 1;
            count += std::bitset<32>(row).count();
            row ^= row >> 1;
        }
        towers += count == b;
    }
    printf("%d\n", towers);
}
