#include <algorithm>
#include <cstdint>
#include <iostream>
#include <utility>

// Four times the mean, and four times the temperature.
std::pair<std::int64_t, std::int64_t> solve(std::int64_t a, std::int64_t b, std::int64_t c,
                                            std::int64_t d) {
    if (b == c) return {4 * b, 0};
    // The mean is the average, unless a move is sente and holds it to b or c.
    const std::int64_t mean = std::clamp(a + b + c + d, 4 * c, 4 * b);
    const std::int64_t high = 2 * (a + b), low = 2 * (c + d);
    return {mean, std::min(high - mean, mean - low)};
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::int64_t a, b, c, d;
        std::cin >> a >> b >> c >> d;
        const auto [mean, temperature] = solve(a, b, c, d);
        std::cout << mean << ' ' << temperature << '\n';
    }
}
