// Fails the case `two_at_the_top`.
#include <cstdio>

char digits[1000002];

int main() {
    int n, top = 0;
    scanf("%d ", &n);
    fread(digits, 1, n, stdin);
    for (int i = 0; i < n; i++) {
        int value = digits[i] - '1';
        if ((i & (n - 1)) == i) top ^= value;
    }
    printf("%d\n", top % 2);
}
