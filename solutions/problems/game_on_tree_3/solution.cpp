#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> numbers(n + 1, 0);
    for (int vertex = 2; vertex <= n; ++vertex) std::cin >> numbers[vertex];
    std::vector<std::vector<int>> neighbours(n + 1);
    for (int edge = 1; edge < n; ++edge) {
        int u, v;
        std::cin >> u >> v;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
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
    std::reverse(order.begin(), order.end());

    // Can Takahashi score at least x?
    const auto reaches = [&](int x) {
        std::vector<int> below(n + 1, 0);
        for (int vertex : order) {
            // Of the erasures owed below a vertex, one can wait until the token is there.
            below[parent[vertex]] += std::max(below[vertex] - 1, 0) + (numbers[vertex] >= x);
        }
        return below[1] > 1;
    };
    int won = 0, lost = *std::max_element(numbers.begin(), numbers.end()) + 1;
    while (lost - won > 1) {
        const int middle = won + (lost - won) / 2;
        (reaches(middle) ? won : lost) = middle;
    }
    std::cout << won << '\n';
}
