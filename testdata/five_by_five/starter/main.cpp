#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    while (n--) {
        vector<string> board(5);
        for (string &row : board) cin >> row;

        // Print the fewest presses, or -1, here.
    }
}
