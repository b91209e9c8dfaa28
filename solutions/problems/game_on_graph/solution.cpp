#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <iostream>
#include <optional>
#include <queue>
#include <tuple>
#include <vector>

enum Player { MIN, MAX };

struct Edge {
    int from, to;
    std::int64_t cost;
};

// The total cost, or nothing if play never stops.
std::optional<std::int64_t> solve(int n, int start, const std::vector<Edge>& edges) {
    std::vector<std::vector<Edge>> into(n + 1);
    std::vector<int> waiting(n + 1, 0);  // Max's moves that have no candidate yet
    for (const Edge& edge : edges) {
        into[edge.to].push_back(edge);
        ++waiting[edge.from];
    }

    // A value, a vertex and the player to move. Without std::greater, the largest would come first.
    using Entry = std::tuple<std::int64_t, int, Player>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (int vertex = 1; vertex <= n; ++vertex) {
        if (waiting[vertex] > 0) continue;
        queue.emplace(0, vertex, MIN);
        queue.emplace(0, vertex, MAX);
    }

    std::vector<std::array<bool, 2>> settled(n + 1);
    std::vector<std::int64_t> highest(n + 1, 0);
    while (!queue.empty()) {
        const auto [value, vertex, player] = queue.top();
        queue.pop();
        if (settled[vertex][player]) continue;  // a lower candidate came out first
        settled[vertex][player] = true;
        if (vertex == start && player == MIN) return value;
        for (const Edge& edge : into[vertex]) {
            const std::int64_t candidate = value + edge.cost;
            if (player == MAX) {  // the move is Min's: the queue will pick the lowest candidate
                queue.emplace(candidate, edge.from, MIN);
            } else {  // the move is Max's: wait until all the candidates are in
                highest[edge.from] = std::max(highest[edge.from], candidate);
                if (--waiting[edge.from] == 0) queue.emplace(highest[edge.from], edge.from, MAX);
            }
        }
    }
    return std::nullopt;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n, m, start;
    std::cin >> n >> m >> start;
    std::vector<Edge> edges(m);
    for (auto& [from, to, cost] : edges) std::cin >> from >> to >> cost;
    if (const auto total = solve(n, start, edges)) {
        std::cout << *total << '\n';
    } else {
        std::cout << "INFINITY\n";
    }
}
