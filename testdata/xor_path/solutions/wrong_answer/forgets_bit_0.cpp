// Fails the case `only_zeros_and_ones`.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

long long read_number() {
    long long number;
    scanf("%lld", &number);
    return number;
}

const int MOST = 100001;
int first_edge[MOST], next_edge[2 * MOST], target[2 * MOST], weight[2 * MOST], edges;
int walked[MOST];
bool seen[MOST];
vector<int> basis;  // no number has an earlier one's highest bit

void add_edge(int from, int to, int its_weight) {
    target[++edges] = to;
    weight[edges] = its_weight;
    next_edge[edges] = first_edge[from];
    first_edge[from] = edges;
}

int least(int length) {
    for (int cycle : basis) length = min(length, length ^ cycle);
    return length;
}

int main() {
    int n = read_number(), m = read_number();
    while (m--) {
        int x = read_number(), y = read_number(), w = read_number();
        add_edge(x, y, w);
        add_edge(y, x, w);
    }
    vector<int> queue = {1};
    seen[1] = true;
    for (size_t i = 0; i < queue.size(); i++)
        for (int from = queue[i], edge = first_edge[from]; edge != 0; edge = next_edge[edge]) {
            int to = target[edge], length = walked[from] ^ weight[edge];
            if (!seen[to]) {
                seen[to] = true;
                walked[to] = length;
                queue.push_back(to);
            } else if (length != walked[to]) {
                int cycle = least(length ^ walked[to]);
                if (cycle > 1) basis.push_back(cycle);
            }
        }
    printf("%d\n", least(walked[n]));
}
