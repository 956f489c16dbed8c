// Fails the case `largest`.
#include <algorithm>
#include <cstdio>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        int dark[5] = {}, fewest = 7;
        for (int &row : dark) {
            char lights[6];
            scanf("%5s", lights);
            for (int col = 0; col < 5; col++) row = 2 * row + (lights[col] == '0');
        }
        for (int first_row = 0; first_row < 32; first_row++) {
            int above = 0, buttons = first_row, presses = 0;
            for (int row : dark) {
                presses += __builtin_popcount(buttons);
                int still_dark = (row ^ above ^ buttons ^ buttons << 1 ^ buttons >> 1) & 31;
                above = buttons;
                buttons = still_dark;
            }
            if (buttons == 0) {
                fewest = presses;
                break;
            }
        }
        printf("%d\n", fewest <= 6 ? fewest : -1);
    }
}
