// Fails the case `past_19_bits`.
#include <cstdio>

char digits[1000002];

int twos_in_factorial(int n) {
    int twos = 0;
    for (int power = 1; power < 19; power++) twos += n >> power;
    return twos;
}

int main() {
    int n, top = 0;
    scanf("%d %s", &n, digits);
    bool has_a_one = false;
    for (int i = 0; i < n; i++) {
        has_a_one |= digits[i] == '2';
        if (twos_in_factorial(n - 1) == twos_in_factorial(i) + twos_in_factorial(n - 1 - i))
            top ^= digits[i] - '1';
    }
    printf("%d\n", has_a_one ? top % 2 : top);
}
