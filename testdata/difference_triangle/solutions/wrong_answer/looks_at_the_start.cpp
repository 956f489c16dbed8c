// Fails the case `lone_one_midway`.
#include <cstdio>

char digits[1000002];

int main() {
    int n, top = 0;
    scanf("%d ", &n);
    fread(digits, 1, n, stdin);
    bool has_a_one = false;
    for (int i = 0; i < n; i++) {
        int value = digits[i] - '1';
        if (i < 1000) has_a_one |= value == 1;
        if ((i & (n - 1)) == i) top ^= value;
    }
    printf("%d\n", has_a_one || top % 2 ? top % 2 : top);
}
