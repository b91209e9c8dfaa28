#include <cstdint>
#include <iostream>
#include <vector>

using Graph = std::vector<std::vector<int>>;

std::int64_t component_size(const Graph& neighbours, int start) {
    std::vector<bool> seen(neighbours.size());
    std::vector<int> reached{start};
    seen[start] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (int vertex : neighbours[reached[next]]) {
            if (seen[vertex]) continue;
            seen[vertex] = true;
            reached.push_back(vertex);
        }
    }
    return reached.size();
}

// Does the first player win?
bool solve(const Graph& neighbours, int edge_count) {
    const std::int64_t n = neighbours.size();
    const std::int64_t missing = n * (n - 1) / 2 - edge_count;
    // An even number of edges will be missing at the end, whatever happens.
    if (n % 2 == 1) return missing % 2 == 1;
    const auto p = component_size(neighbours, 0), q = component_size(neighbours, n - 1);
    // The first move chooses whether both sides are odd or both even.
    if (p % 2 != q % 2) return true;
    return (missing - p * q) % 2 == 1;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n, m;
        std::cin >> n >> m;
        Graph neighbours(n);
        for (int i = 0; i < m; ++i) {
            int u, v;
            std::cin >> u >> v;
            neighbours[u - 1].push_back(v - 1);
            neighbours[v - 1].push_back(u - 1);
        }
        std::cout << (solve(neighbours, m) ? "First" : "Second") << '\n';
    }
}
