#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    string digits;
    cin >> n >> digits;

    // Print the top here.
}
