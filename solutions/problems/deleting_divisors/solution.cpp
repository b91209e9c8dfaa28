#include <cstdint>
#include <iostream>

// Does Alice win?
bool solve(std::int64_t n) {
    // The even numbers that lose are 2, 8, 32, ...
    for (std::int64_t power = 2; power <= n; power *= 4) {
        if (power == n) return false;
    }
    return n % 2 == 0;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::int64_t n;
        std::cin >> n;
        std::cout << (solve(n) ? "Alice" : "Bob") << '\n';
    }
}
