// Reduces the basis, and then counts in binary.
#include <cstdio>
#include <vector>
using namespace std;

// The next number. Reading in blocks is several times as fast as scanf.
long long read_number() {
    static char block[1 << 16], *at = block, *end = block;
    auto next_char = [] {
        if (at == end) end = (at = block) + fread(block, 1, sizeof block, stdin);
        return at == end ? '\n' : *at++;
    };
    long long number = 0;
    char c = next_char();
    while (c < '0' && (at != end || !feof(stdin))) c = next_char();
    for (; c >= '0'; c = next_char()) number = 10 * number + (c - '0');
    return number;
}

char output[1 << 16];
int written = 0;

void flush() {
    fwrite(output, 1, written, stdout);
    written = 0;
}

void write_number(long long number, char after) {
    if (written > (int)sizeof output - 24) flush();
    char digits[20];
    int count = 0;
    do digits[count++] = '0' + number % 10;
    while (number /= 10);
    while (count) output[written++] = digits[--count];
    output[written++] = after;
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
            if (index >> i & 1) value ^= ascending[i];
        write_number(value, index + 1 < last ? ' ' : '\n');
    }
    flush();
}
