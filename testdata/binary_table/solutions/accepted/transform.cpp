// The totals for all sets of rows are the XOR convolution of the columns' counts with their costs.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

void hadamard(vector<long long> &values) {
    for (size_t half = 1; half < values.size(); half *= 2)
        for (size_t start = 0; start < values.size(); start += 2 * half)
            for (size_t i = start; i < start + half; i++) {
                long long a = values[i], b = values[i + half];
                values[i] = a + b, values[i + half] = a - b;
            }
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> columns(m);
    for (string row; cin >> row;)
        for (int c = 0; c < m; c++) columns[c] = 2 * columns[c] + row[c] - '0';
    vector<long long> totals(1 << n), costs(1 << n);
    for (int column : columns) totals[column]++;
    for (int bits = 0; bits < 1 << n; bits++) {
        int ones = bitset<20>(bits).count();
        costs[bits] = min(ones, n - ones);
    }
    hadamard(totals), hadamard(costs);
    for (int i = 0; i < 1 << n; i++) totals[i] *= costs[i];
    hadamard(totals);
    cout << (*min_element(totals.begin(), totals.end()) >> n) << '\n';
}
