#include <iostream>
#include <queue>
#include <vector>

// Does the first player win? Yes, unless the edges can pair off all the vertices.
bool solve(const std::vector<std::vector<int>>& neighbours) {
    std::vector<int> parent(neighbours.size(), 0), order;
    std::queue<int> queue;
    for (queue.push(1); !queue.empty(); queue.pop()) {
        const int vertex = queue.front();
        order.push_back(vertex);
        for (int child : neighbours[vertex]) {
            if (child == parent[vertex]) continue;
            parent[child] = vertex;
            queue.push(child);
        }
    }

    // A child that none of its own children took can only be paired with its parent.
    std::vector<int> unpaired_children(neighbours.size(), 0);
    for (auto vertex = order.rbegin(); vertex != order.rend(); ++vertex) {
        if (unpaired_children[*vertex] >= 2) return true;
        if (unpaired_children[*vertex] == 0) ++unpaired_children[parent[*vertex]];
    }
    return unpaired_children[1] == 0;  // the root has no parent to pair with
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
    std::cout << (solve(neighbours) ? "First" : "Second") << '\n';
}
