#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> x(m), y(m), weight(m);
    for (int i = 0; i < m; i++) cin >> x[i] >> y[i] >> weight[i];

    // Print the least length here.
}
