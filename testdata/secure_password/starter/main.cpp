#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;

    // For each question: print it, flush the output, and read its reply as a long long.

    // Print ! and the password here, and flush the output.
}
