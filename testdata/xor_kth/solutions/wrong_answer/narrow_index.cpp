// Fails the case `past_32_bits`.
#include <cstdio>
#include <vector>
using namespace std;

long long read_number() {
    long long number;
    scanf("%lld", &number);
    return number;
}

const int BITS = 60;
long long basis[BITS];

void insert(long long number) {
    while (number != 0) {
        int bit = 63 - __builtin_clzll(number);
        if (basis[bit] == 0) basis[bit] = number;
        number ^= basis[bit];
    }
}

int main() {
    long long n = read_number(), first = read_number(), last = read_number();
    while (n--) insert(read_number());
    vector<long long> ascending;
    for (int bit = 0; bit < BITS; bit++) {
        if (basis[bit] == 0) continue;
        for (int above = bit + 1; above < BITS; above++)
            if (basis[above] >> bit & 1) basis[above] ^= basis[bit];
        ascending.push_back(basis[bit]);
    }
    for (long long index = first - 1; index < last; index++) {
        long long value = 0;
        for (size_t i = 0; i < ascending.size(); i++)
            if (index & (1u << i % 32)) value ^= ascending[i];
        printf("%lld%c", value, index + 1 < last ? ' ' : '\n');
    }
}
