#include <cstdint>
#include <iostream>
#include <vector>

// Does the first player win?
bool solve(const std::vector<std::int64_t>& piles, std::int64_t least, std::int64_t most) {
    const std::int64_t period = least + most;
    std::int64_t total = 0;
    // Within a period, the Grundy number rises by one every `least` stones.
    for (auto pile : piles) total ^= (pile % period) / least;
    return total != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    std::int64_t least, most;
    std::cin >> count >> least >> most;
    std::vector<std::int64_t> piles(count);
    for (auto& pile : piles) std::cin >> pile;
    std::cout << (solve(piles, least, most) ? "First" : "Second") << '\n';
}
