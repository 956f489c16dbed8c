// Gauss-Jordan elimination, one bitset an equation.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

typedef bitset<4097> Row;  // the right-hand side follows the last unknown

// Gauss-Jordan elimination. Returns the pivots' columns: pivot i is then in row i.
vector<int> eliminate(vector<Row> &rows, int unknowns) {
    vector<int> pivots;
    int count = rows.size();
    for (int col = 0; col < unknowns; col++) {
        int rank = pivots.size(), found = rank;
        while (found < count && !rows[found][col]) found++;
        if (found == count) continue;
        swap(rows[rank], rows[found]);
        for (int i = 0; i < count; i++)
            if (i != rank && rows[i][col]) rows[i] ^= rows[rank];
        pivots.push_back(col);
    }
    return pivots;
}

int main() {
    ios::sync_with_stdio(false);
    int count, unknowns;
    cin >> count >> unknowns;
    vector<Row> rows(count);
    string digits;
    for (auto &row : rows) {
        cin >> digits;
        for (int col = 0; col < unknowns; col++) row[col] = digits[col] == '1';
    }
    cin >> digits;
    for (int i = 0; i < count; i++) rows[i][unknowns] = digits[i] == '1';

    vector<int> pivots = eliminate(rows, unknowns), printed = {unknowns};
    for (int col = 0; col < unknowns; col++)
        if (!binary_search(pivots.begin(), pivots.end(), col)) printed.push_back(col);
    for (int i = pivots.size(); i < count; i++)
        if (rows[i][unknowns]) {
            cout << "-1\n";
            return 0;
        }

    cout << printed.size() - 1 << '\n';
    for (int col : printed) {
        digits.assign(unknowns + 1, '0');
        digits[col] = '1';
        for (size_t i = 0; i < pivots.size(); i++) digits[pivots[i]] += rows[i][col];
        cout << digits.substr(0, unknowns) << '\n';
    }
}
