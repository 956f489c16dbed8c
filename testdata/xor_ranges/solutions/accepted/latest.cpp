// Keeps the latest number for each pivot, and answers each query when its r has been added.
#include <algorithm>
#include <cstdio>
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

const int BITS = 20, MOST = 500001;
int basis[BITS], place_of[BITS];
int numbers[MOST], left_of[MOST], first_query[MOST], next_query[MOST], answer[MOST];

void insert(int number, int place) {
    for (int bit = BITS - 1; bit >= 0 && number != 0; bit--) {
        if (!(number >> bit & 1)) continue;
        if (place > place_of[bit]) {
            swap(number, basis[bit]);
            swap(place, place_of[bit]);
            if (place == 0) return;  // the entry was empty
        }
        number ^= basis[bit];
    }
}

int greatest_xor(int left) {
    int best = 0;
    for (int bit = BITS - 1; bit >= 0; bit--)
        if (place_of[bit] >= left) best = max(best, best ^ basis[bit]);
    return best;
}

int main() {
    int n = read_number();
    for (int place = 1; place <= n; place++) numbers[place] = read_number();
    int q = read_number();
    for (int query = 1; query <= q; query++) {
        left_of[query] = read_number();
        int right = read_number();
        next_query[query] = first_query[right];
        first_query[right] = query;
    }
    for (int place = 1; place <= n; place++) {
        insert(numbers[place], place);
        for (int query = first_query[place]; query != 0; query = next_query[query])
            answer[query] = greatest_xor(left_of[query]);
    }
    for (int query = 1; query <= q; query++) write_number(answer[query], '\n');
    flush();
}
