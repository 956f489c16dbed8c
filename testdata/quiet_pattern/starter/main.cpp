#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;

    // Print a pattern here.
}
