#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, q;
    cin >> n;
    vector<int> numbers(n);
    for (int i = 0; i < n; i++) cin >> numbers[i];
    cin >> q;
    vector<int> left(q), right(q);
    for (int i = 0; i < q; i++) cin >> left[i] >> right[i];

    // Print the answer for each range here.
}
