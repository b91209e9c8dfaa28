#include <cstddef>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, k;
    std::cin >> n >> k;
    std::vector<std::vector<int>> neighbours(n + 1);
    for (int edge = 1; edge < n; ++edge) {
        int u, v;
        std::cin >> u >> v;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    const int period = 2 * k;
    std::vector<std::vector<int>> table(n + 1, std::vector<int>(period, 0));
    for (int vertex = 1; vertex <= n; ++vertex) {
        int tokens;
        std::cin >> tokens;
        for (int j = k; j < period; ++j) table[vertex][j] = tokens;
    }

    std::vector<int> order{1}, parent(n + 1, 0);
    for (std::size_t i = 0; i < order.size(); ++i) {
        const int vertex = order[i];
        for (int child : neighbours[vertex]) {
            if (child == parent[vertex]) continue;
            parent[child] = vertex;
            order.push_back(child);
        }
    }
    const auto add_from_neighbour = [period](std::vector<int>& to, const std::vector<int>& from) {
        for (int j = 0; j + 1 < period; ++j) to[j] ^= from[j + 1];
        to.back() ^= from.front();
    };
    for (int i = n - 1; i > 0; --i) add_from_neighbour(table[parent[order[i]]], table[order[i]]);
    for (int i = 1; i < n; ++i) {
        // The parent's table now covers the whole tree. Xor takes this vertex's own subtree out
        // again.
        std::vector<int> outside = table[parent[order[i]]];
        add_from_neighbour(outside, table[order[i]]);
        add_from_neighbour(table[order[i]], outside);
    }
    for (int root = 1; root <= n; ++root)
        std::cout << (table[root][0] != 0) << (root < n ? ' ' : '\n');
}
