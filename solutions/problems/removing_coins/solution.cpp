#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

// The number of vertices on a longest path.
int longest_path(const std::vector<std::vector<int>>& neighbours) {
    std::vector<int> order{1}, parent(neighbours.size(), 0);
    for (std::size_t i = 0; i < order.size(); ++i) {
        const int vertex = order[i];
        for (int child : neighbours[vertex]) {
            if (child == parent[vertex]) continue;
            parent[child] = vertex;
            order.push_back(child);
        }
    }
    // From the leaves up, join each branch to the tallest one that its parent has so far.
    std::vector<int> height(neighbours.size(), 1);
    int longest = 1;
    for (std::size_t i = order.size() - 1; i > 0; --i) {
        const int child = order[i], above = parent[child];
        longest = std::max(longest, height[above] + height[child]);
        height[above] = std::max(height[above], height[child] + 1);
    }
    return longest;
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
    std::cout << (longest_path(neighbours) % 3 != 2 ? "First" : "Second") << '\n';
}
