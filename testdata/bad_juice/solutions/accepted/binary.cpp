// Friend i drinks the bottles whose number, counted from 0, has bit i set.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int bottles, friends = 0;
    cin >> bottles;
    while (1 << friends < bottles) friends++;
    cout << friends << endl;
    for (int i = 0; i < friends; i++) {
        vector<int> drinks;
        for (int bottle = 0; bottle < bottles; bottle++)
            if (bottle >> i & 1) drinks.push_back(bottle + 1);
        cout << drinks.size();
        for (int bottle : drinks) cout << ' ' << bottle;
        cout << endl;
    }
    string report;
    cin >> report;
    int spoiled = 0;
    for (int i = 0; i < friends; i++) spoiled |= (report[i] - '0') << i;
    cout << spoiled + 1 << endl;
}
