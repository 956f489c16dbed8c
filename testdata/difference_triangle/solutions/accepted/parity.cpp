// Mod 2 a difference is an XOR. Without a 1 after the shift, the same holds for the halves.
#include <cstdio>

char digits[1000002];

int main() {
    int n, top = 0;
    scanf("%d ", &n);
    fread(digits, 1, n, stdin);
    bool has_a_one = false;
    for (int i = 0; i < n; i++) {
        int value = digits[i] - '1';
        has_a_one |= value == 1;
        if ((i & (n - 1)) == i) top ^= value;
    }
    printf("%d\n", has_a_one ? top % 2 : top);
}
