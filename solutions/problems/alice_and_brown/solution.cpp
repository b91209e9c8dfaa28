#include <algorithm>
#include <cstdint>
#include <iostream>

// Does the first player win?
bool solve(std::int64_t x, std::int64_t y) {
    // A lead of 2 or more can be cut to at most 1, and from there every move widens it again.
    const std::int64_t lead = std::max(x, y) - std::min(x, y);
    return lead >= 2;
}

int main() {
    std::int64_t x, y;
    std::cin >> x >> y;
    std::cout << (solve(x, y) ? "Alice" : "Brown") << '\n';
}
