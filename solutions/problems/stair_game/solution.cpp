#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

// Does the first player win?
bool solve(const std::vector<std::int64_t>& stairs) {
    // Stairs 2, 4, 6, ... are Nim piles. They have the indices 1, 3, 5, ...
    std::int64_t nim_sum = 0;
    for (std::size_t index = 1; index < stairs.size(); index += 2) nim_sum ^= stairs[index];
    return nim_sum != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int height;
        std::cin >> height;
        std::vector<std::int64_t> stairs(height);
        for (auto& tokens : stairs) std::cin >> tokens;
        std::cout << (solve(stairs) ? "first" : "second") << '\n';
    }
}
