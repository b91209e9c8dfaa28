#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Item {
    std::int64_t a, b;
};

// The first player's total minus the second's.
std::int64_t solve(std::vector<Item> items) {
    // Claiming an item gains your points and denies the opponent's, so both players want a + b.
    std::sort(items.begin(), items.end(),
              [](const Item& x, const Item& y) { return x.a + x.b > y.a + y.b; });
    std::int64_t lead = 0;
    bool first_to_move = true;
    for (const auto& [a, b] : items) {
        lead += first_to_move ? a : -b;
        first_to_move = !first_to_move;
    }
    return lead;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<Item> items(n);
    for (auto& [a, b] : items) std::cin >> a >> b;
    std::cout << solve(items) << '\n';
}
