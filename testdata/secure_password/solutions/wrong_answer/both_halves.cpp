// Fails the case `n65`.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, questions = 1;
    scanf("%d", &n);
    vector<int> labels;
    int bits = 1;
    while (1 << bits < n) bits++;
    questions = 2 * bits;
    for (int i = 0; i < n; i++) labels.push_back(i << bits | (~i & ((1 << bits) - 1)));
    vector<long long> password(n);
    for (int question = 0; question < questions; question++) {
        vector<int> places;
        for (int i = 0; i < n; i++)
            if (labels[i] >> question & 1) places.push_back(i + 1);
        printf("? %d", (int)places.size());
        for (int place : places) printf(" %d", place);
        printf("\n");
        fflush(stdout);
        long long reply;
        scanf("%lld", &reply);
        for (int i = 0; i < n; i++)
            if (!(labels[i] >> question & 1)) password[i] |= reply;
    }
    printf("!");
    for (long long number : password) printf(" %lld", number);
    printf("\n");
}
