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
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n, alice, bob, her_jump, his_jump;
        std::cin >> n >> alice >> bob >> her_jump >> his_jump;
        Tree neighbours(n + 1);
        for (int edge = 1; edge < n; ++edge) {
            int u, v;
            std::cin >> u >> v;
            neighbours[u].push_back(v);
            neighbours[v].push_back(u);
        }
        const auto from_alice = distances(neighbours, alice);
        // A vertex that is farthest from any start is an end of a longest path.
        const auto end =
            std::max_element(from_alice.begin(), from_alice.end()) - from_alice.begin();
        const auto from_end = distances(neighbours, static_cast<int>(end));
        const int diameter = *std::max_element(from_end.begin(), from_end.end());
        const bool escapes =
            from_alice[bob] > her_jump && diameter > 2 * her_jump && his_jump > 2 * her_jump;
        std::cout << (escapes ? "Bob" : "Alice") << '\n';
    }
}
