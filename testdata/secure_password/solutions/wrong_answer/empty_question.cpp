// Fails the case `n2`.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, questions = 1;
    scanf("%d", &n);
    vector<int> labels;
    questions = 13;
    for (int label = 0; label < 1 << questions; label++)
        if (__builtin_popcount(label) == 6) labels.push_back(label);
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
