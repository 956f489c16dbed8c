// The greatest XOR. This program has one bug: find it.
#include <algorithm>
#include <iostream>
using namespace std;

const int BITS = 50;
long long basis[BITS];  // entry i is a number whose highest bit is i, or 0 if there is none

// Adds a number to the span. If it is there already, it is reduced to 0, and nothing changes.
void insert(long long number) {
    for (int bit = BITS - 1; bit >= 0; bit--) {
        if (((number >> bit) & 1) == 0) continue;
        if (basis[bit] == 0) {
            basis[bit] = number;
            return;
        }
        number ^= basis[bit];
    }
}

long long greatest_xor() {
    long long best = 0;
    for (int bit = 0; bit < BITS; bit++) best = max(best, best ^ basis[bit]);
    return best;
}

int main() {
    int n;
    cin >> n;
    while (n--) {
        long long number;
        cin >> number;
        insert(number);
    }
    cout << greatest_xor() << '\n';
}
