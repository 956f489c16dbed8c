// Fails the case `medium`.
#include <algorithm>
#include <cstdio>
using namespace std;

long long read_number() {
    long long number;
    scanf("%lld", &number);
    return number;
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
            return;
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
    for (int query = 1; query <= q; query++) printf("%lld%c", (long long)answer[query], '\n');
}
