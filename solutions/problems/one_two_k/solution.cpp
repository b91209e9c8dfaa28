#include <cstdint>
#include <iostream>

// Does Alice win?
bool solve(std::int64_t n, std::int64_t k) {
    if (k % 3 == 0) {
        // The results repeat every k + 1 cells.
        n %= k + 1;
        if (n == k) return true;
    }
    return n % 3 != 0;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::int64_t n, k;
        std::cin >> n >> k;
        std::cout << (solve(n, k) ? "Alice" : "Bob") << '\n';
    }
}
