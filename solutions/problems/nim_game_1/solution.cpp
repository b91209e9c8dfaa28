#include <cstdint>
#include <iostream>
#include <vector>

// Does the first player win?
bool solve(const std::vector<std::int64_t>& piles) {
    // A bit of the xor is 1 when an odd number of piles have that bit.
    std::int64_t nim_sum = 0;
    for (auto pile : piles) nim_sum ^= pile;
    return nim_sum != 0;
}

int main() {
    // There may be 200,000 answers, so do not flush the output before every read.
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count;
        std::cin >> count;
        std::vector<std::int64_t> piles(count);
        for (auto& pile : piles) std::cin >> pile;
        std::cout << (solve(piles) ? "first" : "second") << '\n';
    }
}
