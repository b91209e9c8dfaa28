#include <algorithm>
#include <cstdint>
#include <iostream>

// Does the first player win? Needs a <= b.
bool solve(std::int64_t a, std::int64_t b) {
    if (a == 0) return false;
    // Euclid's algorithm nests fewer than 90 calls. If the next stage is lost, hand it over.
    if (!solve(b % a, a)) return true;
    // Both players now wait. Every power of a is 1 or -1 modulo a + 1.
    const std::int64_t place = b / a % (a + 1);
    return place % 2 == 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::int64_t a, b;
        std::cin >> a >> b;
        std::cout << (solve(std::min(a, b), std::max(a, b)) ? "First" : "Second") << '\n';
    }
}
