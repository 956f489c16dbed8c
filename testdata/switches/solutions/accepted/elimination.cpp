// Gaussian elimination on an array. Column 0 is the right-hand side.
#include <cstdio>
#include <utility>

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n, state, i, j, a[30][30] = {};
        scanf("%d", &n);
        for (int round = 0; round < 2; round++)
            for (i = 1; i <= n; i++) scanf("%d", &state), a[i][0] ^= state, a[i][i] = 1;
        while (scanf("%d %d", &i, &j) == 2 && i != 0) a[j][i] = 1;

        int rank = 0;
        for (int unknown = 1; unknown <= n; unknown++) {
            int row = rank + 1;
            while (row <= n && !a[row][unknown]) row++;
            if (row > n) continue;
            std::swap(a[++rank], a[row]);
            for (i = rank + 1; i <= n; i++)
                if (a[i][unknown])
                    for (j = 0; j <= n; j++) a[i][j] ^= a[rank][j];
        }
        bool possible = true;
        for (i = rank + 1; i <= n; i++) possible &= !a[i][0];
        if (possible) printf("%d\n", 1 << (n - rank));
        else puts("Oh,it's impossible~!!");
    }
}
