// Fails the case `most_presses`.
#include <bitset>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int LONGEST = 180;
typedef bitset<LONGEST> Row;  // bit c is column c
typedef vector<Row> Grid;
int rows, cols;

// The presses that `first_row` forces, and one more row: what stays lit.
Grid chase(const Grid &lights, Row first_row) {
    Row above, on_board = ~Row() >> (LONGEST - cols);
    Grid presses(1, first_row);
    for (Row row : lights) {
        Row here = presses.back();
        presses.push_back((row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & on_board);
        above = here;
    }
    return presses;
}

void add(Grid &sum, const Grid &other) {
    for (int r = 0; r <= rows; r++) sum[r] ^= other[r];
}

// pivots[c] is a chase of the dark board that leaves c as the first lit column.
vector<Grid> pivots(LONGEST);

// Adds pivots to darken what a chase leaves lit. Returns the first column that resists, or `cols`.
int reduce(Grid &presses) {
    for (int c = 0; c < cols; c++) {
        if (!presses[rows][c]) continue;
        if (pivots[c].empty()) return c;
        add(presses, pivots[c]);
    }
    return cols;
}

// Two solutions differ in their first rows.
bool comes_before(Row a, Row b) {
    int c = 0;
    while (a[c] == b[c]) c++;
    return b[c];
}

int main() {
    cin >> rows >> cols;
    Grid lights(rows);
    for (Row &row : lights) {
        string digits;
        cin >> digits;
        for (int c = 0; c < cols; c++) row[c] = digits[c] == '1';
    }

    vector<Grid> quiet;
    for (int c = 0; c < cols; c++) {
        Grid presses = chase(Grid(rows), Row().set(c));
        int lit = reduce(presses);
        if (lit < cols) pivots[lit] = presses;
        else quiet.push_back(presses);
    }
    Grid presses = chase(lights, Row()), best(rows);
    if (reduce(presses) < cols) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }

    // In this order, a Gray code, each solution is one quiet pattern away from the one before.
    int fewest = 0x3f3f;
    for (int step = 0; step < (1 << quiet.size()); step++) {
        if (step > 0) add(presses, quiet[__builtin_ctz(step)]);
        int count = 0;
        for (Row row : presses) count += row.count();
        if (count < fewest || (count == fewest && comes_before(presses[0], best[0]))) {
            fewest = count;
            best = presses;
        }
    }
    cout << fewest << '\n';
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) cout << best[r][c];
        cout << '\n';
    }
}
