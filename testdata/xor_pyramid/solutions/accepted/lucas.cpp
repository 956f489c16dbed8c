// Value i reaches the top an odd number of times exactly when its bits lie within those of n - 1.
#include <cstdio>

bool binomial_is_odd(int n, int k) {
    return (k & n) == k;
}

int main() {
    int n, top = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int value;
        scanf("%d", &value);
        if (binomial_is_odd(n - 1, i)) top ^= value;
    }
    printf("%d\n", top);
}
