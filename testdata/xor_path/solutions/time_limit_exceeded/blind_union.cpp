// Fails the case `star`.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> parent(100001), to_parent(100001);  // a root's parent is 0
vector<int> basis;                              // no number has an earlier one's highest bit

int find(int vertex, int &walked) {
    for (; parent[vertex] != 0; vertex = parent[vertex]) walked ^= to_parent[vertex];
    return vertex;
}

int least(int length) {
    for (int cycle : basis) length = min(length, length ^ cycle);
    return length;
}

int main() {
    int n, m, x, y, w;
    scanf("%d %d", &n, &m);
    while (m--) {
        scanf("%d %d %d", &x, &y, &w);
        x = find(x, w);
        y = find(y, w);
        if (x != y) parent[x] = y, to_parent[x] = w;
        else if (least(w) != 0) basis.push_back(least(w));
    }
    int length = 0;
    find(1, length);
    find(n, length);
    printf("%d\n", least(length));
}
