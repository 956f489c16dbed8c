// Lights. This program has one bug: find it.
#include <algorithm>
#include <iostream>
#include <unordered_map>
#include <vector>
using namespace std;

typedef long long Lights;  // bit i stands for light i + 1

// For each subset of the switches: the lights that it toggles, and its size.
vector<pair<Lights, int>> subsets(const vector<Lights> &switches) {
    vector<pair<Lights, int>> all = {{0, 0}};
    for (Lights one : switches) {
        // Each subset so far, with this switch added.
        int so_far = all.size();
        for (int i = 0; i < so_far; i++) all.push_back({all[i].first ^ one, all[i].second + 1});
    }
    return all;
}

int fewest_switches(const vector<Lights> &switches) {
    int n = switches.size(), best = n;
    vector<Lights> first_half(switches.begin(), switches.begin() + n / 2);
    vector<Lights> second_half(switches.end() - n / 2, switches.end());
    unordered_map<Lights, int> fewest_for;
    for (auto subset : subsets(first_half))
        if (!fewest_for.count(subset.first) || subset.second < fewest_for[subset.first])
            fewest_for[subset.first] = subset.second;
    Lights all_on = (1LL << n) - 1;
    for (auto subset : subsets(second_half)) {
        auto rest = fewest_for.find(all_on ^ subset.first);
        if (rest != fewest_for.end()) best = min(best, subset.second + rest->second);
    }
    return best;
}

int main() {
    int lights, wires;
    cin >> lights >> wires;
    vector<Lights> switches;
    for (int light = 0; light < lights; light++) switches.push_back(1LL << light);
    while (wires--) {
        int a, b;
        cin >> a >> b;
        switches[a - 1] |= 1LL << (b - 1);
        switches[b - 1] |= 1LL << (a - 1);
    }
    cout << fewest_switches(switches) << '\n';
}
