#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

// Does the first player win?
bool solve(std::vector<std::int64_t> bags) {
    if (bags.size() % 2 == 1) return false;
    // The second player wins only if the bags form equal pairs.
    std::sort(bags.begin(), bags.end());
    for (std::size_t i = 0; i < bags.size(); i += 2) {
        if (bags[i] != bags[i + 1]) return true;
    }
    return false;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count;
        std::cin >> count;
        std::vector<std::int64_t> bags(count);
        for (auto& coins : bags) std::cin >> coins;
        std::cout << (solve(bags) ? "First" : "Second") << '\n';
    }
}
