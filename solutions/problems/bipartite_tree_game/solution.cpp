#include <iostream>
#include <set>
#include <utility>
#include <vector>

using Edge = std::pair<int, int>;

// The edges that can be added. They stay legal until someone adds them.
std::set<Edge> solve(int n, const std::set<Edge>& tree) {
    // The colours are 1 and -1. Each pass colours at least one more vertex.
    std::vector<int> colour(n + 1);
    colour[1] = 1;
    for (int pass = 1; pass < n; ++pass) {
        for (auto [u, v] : tree) {
            if (colour[u] != 0) colour[v] = -colour[u];
            if (colour[v] != 0) colour[u] = -colour[v];
        }
    }
    std::set<Edge> unused;
    for (int u = 1; u <= n; ++u)
        for (int v = u + 1; v <= n; ++v)
            if (colour[u] != colour[v] && !tree.count({u, v})) unused.insert({u, v});
    return unused;
}

int main() {
    int n, u, v;
    std::cin >> n;
    std::set<Edge> tree;
    for (int i = 1; i < n; ++i) {
        std::cin >> u >> v;
        tree.insert({u, v});
    }
    auto unused = solve(n, tree);
    bool my_turn = unused.size() % 2 == 1;
    std::cout << (my_turn ? "First" : "Second") << std::endl;
    for (;; my_turn = !my_turn) {
        if (my_turn) {
            u = unused.begin()->first;
            v = unused.begin()->second;
            std::cout << u << ' ' << v << std::endl;
        } else if (!(std::cin >> u >> v) || u == -1) {
            break;
        }
        unused.erase({u, v});
    }
}
