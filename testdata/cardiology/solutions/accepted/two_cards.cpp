// Follow the first and the last card: all the others stay between them.
#include <cstdio>
#include <cstdlib>

int main() {
    long long rows, cols, nearest = -1, best[4] = {};
    scanf("%lld %lld", &rows, &cols);
    for (long long pickup = 1; pickup <= cols; pickup++) {
        long long before = (pickup - 1) * rows, first = 0, last = rows * cols - 1, rounds = 0;
        while (before + first / cols != first || before + last / cols != last)
            first = before + first / cols, last = before + last / cols, rounds++;
        long long row = first / cols + 1, col = first % cols + 1;
        long long distance = llabs(2 * row - rows - 1) / 2 + llabs(2 * col - cols - 1) / 2;
        if (first == last && (nearest < 0 || distance < nearest))
            nearest = distance, best[0] = pickup, best[1] = row, best[2] = col, best[3] = rounds;
    }
    printf("%lld %lld %lld %lld\n", best[0], best[1], best[2], best[3]);
}
