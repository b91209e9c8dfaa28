#include <algorithm>
#include <cstdint>
#include <functional>
#include <iostream>
#include <vector>

// Does the first player win?
bool solve(std::vector<std::int64_t> heights) {
    std::sort(heights.begin(), heights.end(), std::greater<>());
    const int columns = static_cast<int>(heights.size());
    const auto in_diagram = [&](int x, int y) { return x < columns && y < heights[x]; };

    // The start has the outcome of (z, z), the end of its diagonal.
    int z = 0;
    while (in_diagram(z + 1, z + 1)) ++z;
    // The corridor upward can be 10^9 cells long, so only the other one is walked.
    const std::int64_t steps_up = heights[z] - z - 1;
    int steps_right = 0;
    while (in_diagram(z + steps_right + 1, z)) ++steps_right;
    return steps_up % 2 == 1 || steps_right % 2 == 1;
}

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    std::cin >> count;
    std::vector<std::int64_t> piles(count);
    for (auto& pile : piles) std::cin >> pile;
    std::cout << (solve(piles) ? "First" : "Second") << '\n';
}
