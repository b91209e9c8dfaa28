#include <cstddef>
#include <iostream>
#include <vector>

// Does the first player win?
bool solve(const std::vector<std::vector<int>>& neighbours) {
    std::vector<int> order{1}, parent(neighbours.size(), 0);
    // The loop goes by index because push_back would invalidate a range-for's iterators.
    for (std::size_t i = 0; i < order.size(); ++i) {
        const int vertex = order[i];
        for (int child : neighbours[vertex]) {
            if (child == parent[vertex]) continue;
            parent[child] = vertex;
            order.push_back(child);
        }
    }

    std::vector<int> grundy(neighbours.size(), 0);
    for (auto vertex = order.rbegin(); vertex != order.rend(); ++vertex) {
        for (int child : neighbours[*vertex]) {
            // The edge above a subtree adds 1 to its value, and branches combine by xor.
            if (child != parent[*vertex]) grundy[*vertex] ^= grundy[child] + 1;
        }
    }
    return grundy[1] != 0;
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
    std::cout << (solve(neighbours) ? "Alice" : "Bob") << '\n';
}
