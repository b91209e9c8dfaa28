#include <iostream>
#include <queue>
#include <vector>

// Does Fennec win?
bool solve(const std::vector<std::vector<int>>& neighbours) {
    const int n = static_cast<int>(neighbours.size()) - 1;
    // One search from both starts. Fennec is first in the queue, so a vertex at equal distances is
    // hers.
    std::vector<int> owner(n + 1, 0);
    std::queue<int> waiting;
    owner[1] = 1;
    waiting.push(1);
    owner[n] = -1;
    waiting.push(n);
    int lead = 0;
    for (; !waiting.empty(); waiting.pop()) {
        const int vertex = waiting.front();
        lead += owner[vertex];
        for (int other : neighbours[vertex]) {
            if (owner[other] != 0) continue;
            owner[other] = owner[vertex];
            waiting.push(other);
        }
    }
    return lead > 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> neighbours(n + 1);
    for (int edge = 1; edge < n; ++edge) {
        int u, v;
        std::cin >> u >> v;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    std::cout << (solve(neighbours) ? "Fennec" : "Snuke") << '\n';
}
