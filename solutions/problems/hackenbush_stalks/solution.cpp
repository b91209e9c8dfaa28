#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

// The 40th edge can be worth as little as 1 / 2^39.
constexpr std::int64_t ONE = std::int64_t{1} << 39;

// The number of Blue's winning first moves.
int solve(const std::vector<std::string>& stalks) {
    std::int64_t total = 0;
    std::vector<std::int64_t> costs;
    for (const auto& stalk : stalks) {
        std::vector<std::int64_t> options;
        std::int64_t value = 0, size = ONE;
        for (char edge : stalk) {
            if (size < ONE || edge != stalk[0]) size /= 2;
            // Cutting this edge leaves the part that has been read so far.
            if (edge == 'B') options.push_back(value);
            value += edge == 'B' ? size : -size;
        }
        for (auto option : options) costs.push_back(value - option);
        total += value;
    }
    // Red moves next, so a total of 0 is enough.
    int count = 0;
    for (auto cost : costs) count += cost <= total;
    return count;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n;
        std::cin >> n;
        std::vector<std::string> stalks(n);
        for (auto& stalk : stalks) std::cin >> stalk;
        std::cout << solve(stalks) << '\n';
    }
}
