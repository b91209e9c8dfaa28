#include <cstdint>
#include <iostream>
#include <utility>

// Does Stan win?
bool solve(std::int64_t a, std::int64_t b) {
    for (bool stan_to_move = true;; stan_to_move = !stan_to_move) {
        if (a > b) std::swap(a, b);
        // Whoever can make a zero, or has a choice, wins.
        if (a == b || b >= 2 * a) return stan_to_move;
        b -= a;
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::int64_t a, b;
    while (std::cin >> a >> b && a != 0)
        std::cout << (solve(a, b) ? "Stan wins" : "Ollie wins") << '\n';
}
