#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

// Does the first player win?
bool solve(const std::vector<std::int64_t>& apples) {
    // Eating one apple of each odd colour leaves all counts even, and that position is lost.
    return std::any_of(apples.begin(), apples.end(), [](auto count) { return count % 2 == 1; });
}

int main() {
    std::ios::sync_with_stdio(false);
    int colours;
    std::cin >> colours;
    std::vector<std::int64_t> apples(colours);
    for (auto& count : apples) std::cin >> count;
    std::cout << (solve(apples) ? "first" : "second") << '\n';
}
