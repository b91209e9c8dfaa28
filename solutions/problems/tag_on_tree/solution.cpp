#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

using Tree = std::vector<std::vector<int>>;

std::vector<int> distances(const Tree& neighbours, int source) {
    std::vector<int> distance(neighbours.size(), -1);
    std::queue<int> waiting;
    distance[source] = 0;
    for (waiting.push(source); !waiting.empty(); waiting.pop()) {
        const int vertex = waiting.front();
        for (int other : neighbours[vertex]) {
            if (distance[other] != -1) continue;
            distance[other] = distance[vertex] + 1;
            waiting.push(other);
        }
    }
    return distance;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n, runner, chaser;
    std::cin >> n >> runner >> chaser;
    Tree neighbours(n + 1);
    for (int edge = 1; edge < n; ++edge) {
        int u, v;
        std::cin >> u >> v;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    const auto his = distances(neighbours, runner), hers = distances(neighbours, chaser);
    int deepest = 0;
    for (int vertex = 1; vertex <= n; ++vertex) {
        if (his[vertex] < hers[vertex]) deepest = std::max(deepest, hers[vertex]);
    }
    // The game ends next to that leaf, because the runner cannot wait on it.
    std::cout << deepest - 1 << '\n';
}
