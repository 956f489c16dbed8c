#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    long long first, last;
    cin >> n >> first >> last;
    vector<long long> numbers(n);
    for (int i = 0; i < n; i++) cin >> numbers[i];

    // Print the values here.
}
