// One search to depth 24 counts the balanced triangles of every width on its way.
#include <bitset>
#include <cstdio>

int balanced[25];

// `diagonal` is the right edge from the top down, with 1 for a minus.
void search(int width, unsigned diagonal, int minuses) {
    balanced[width] += 4 * minuses == width * (width + 1);
    if (width == 24) return;
    unsigned cells = (2u << width) - 1, next = diagonal << 1;
    next ^= next << 1, next ^= next << 2, next ^= next << 4, next ^= next << 8, next ^= next << 16;
    next &= cells;
    int ones = std::bitset<32>(next).count();
    search(width + 1, next, minuses + ones);
    search(width + 1, next ^ cells, minuses + width + 1 - ones);
}

int main() {
    search(0, 0, 0);
    int n;
    while (scanf("%d", &n) == 1 && n != 0) printf("%d %d\n", n, balanced[n]);
}
