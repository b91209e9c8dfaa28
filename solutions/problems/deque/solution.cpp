#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

// The first player's total minus the second's.
std::int64_t solve(const std::vector<std::int64_t>& row) {
    const int n = static_cast<int>(row.size());
    // lead[l] is the mover's lead on the stretch that starts at l. It can pass 10^12.
    std::vector<std::int64_t> lead(n + 1, 0);
    for (int length = 1; length <= n; ++length) {
        // With l rising, lead[l] and lead[l + 1] still belong to the stretches one shorter.
        for (int l = 0, r = length - 1; r < n; ++l, ++r) {
            lead[l] = std::max(row[l] - lead[l + 1], row[r] - lead[l]);
        }
    }
    return lead[0];
}

int main() {
    int n;
    std::cin >> n;
    std::vector<std::int64_t> row(n);
    for (auto& number : row) std::cin >> number;
    std::cout << solve(row) << '\n';
}
