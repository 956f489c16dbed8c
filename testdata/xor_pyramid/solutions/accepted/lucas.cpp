// Value i reaches the top an odd number of times exactly when its bits lie within those of n - 1.
#include <cstdio>

int main() {
    int n, top = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int value;
        scanf("%d", &value);
        if ((i & (n - 1)) == i) top ^= value;
    }
    printf("%d\n", top);
}
