// Split the triangle in four, and count for one centre of each orbit. A row is a bitmask, 1 for B.
#include <cstdio>
#include <set>
#include <vector>
using namespace std;

int row_below(int row, int width) {
    return (row ^ (row >> 1)) & ((1 << (width - 1)) - 1);
}

// The weight of every row of `width` signs.
vector<int> weights(int width) {
    if (width == 0) return vector<int>(1, 0);
    vector<int> narrower = weights(width - 1), table;
    for (int row = 0; row < (1 << width); row++)
        table.push_back(__builtin_popcount(row) + narrower[row_below(row, width)]);
    return table;
}

// The first rows of a triangle's turned and mirrored copies: its three edges, read both ways.
set<int> orbit(int first_row, int width) {
    int edges[6] = {};
    for (int i = 0, row = first_row; i < width; row = row_below(row, width - i), i++) {
        int signs[3] = {(first_row >> i) & 1, row & 1, (row >> (width - 1 - i)) & 1};
        for (int edge = 0; edge < 3; edge++) {
            edges[edge] |= signs[edge] << i;
            edges[edge + 3] |= signs[edge] << (width - 1 - i);
        }
    }
    return set<int>(edges, edges + 6);
}

// With an odd number of rows the centre is e, and any o goes with it.
// Counts those for which the other three parts weigh `wanted`.
int count_around_odd(int e, const vector<int> &weights, int wanted) {
    int rows = weights.size(), count = 0;
    int part = rows - 1;  // cuts off the sign that e has more than a part
    for (int o = 0; o < rows; o++)
        if (weights[o] + weights[(e ^ o) & part] + weights[o ^ (e >> 1)] == wanted) count++;
    return count;
}

// With an even number of rows the centre is o ^ (e >> 1), less its last sign.
// So any e goes with it, and decides all of o but the last sign.
int count_around_even(int centre, const vector<int> &weights, int wanted) {
    int rows = weights.size(), count = 0;
    for (int last_sign : {0, rows / 2})
        for (int e = 0; e < rows; e++) {
            int o = centre ^ (e >> 1) ^ last_sign;
            if (weights[e] + weights[o] + weights[e ^ o] == wanted) count++;
        }
    return count;
}

long long count_triangles(int pluses, int minuses) {
    int n = 1;
    while (n * (n + 1) / 2 < pluses + minuses) n++;
    int centre_width = n % 2 == 1 ? n / 2 + 1 : n / 2 - 1;
    auto count_around = n % 2 == 1 ? count_around_odd : count_around_even;
    vector<int> centre_weights = weights(centre_width), part_weights = weights(n / 2);
    long long count = 0;
    for (int centre = 0; centre < (1 << centre_width); centre++) {
        set<int> members = orbit(centre, centre_width);
        if (*members.begin() != centre) continue;
        int wanted = minuses - centre_weights[centre];
        count += members.size() * count_around(centre, part_weights, wanted);
    }
    return count;
}

int main() {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%lld\n", count_triangles(a, b));
}
