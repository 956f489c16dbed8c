#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int lights, wires;
    cin >> lights >> wires;
    vector<pair<int, int>> pairs(wires);
    for (int i = 0; i < wires; i++) cin >> pairs[i].first >> pairs[i].second;

    // Print the fewest switches here.
}
