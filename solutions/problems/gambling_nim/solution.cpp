#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

// 0 if x is in the span. Each row has a highest bit that no later row has.
std::uint64_t reduced(const std::vector<std::uint64_t>& basis, std::uint64_t x) {
    for (std::uint64_t row : basis) x = std::min(x, x ^ row);
    return x;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<std::uint64_t> basis;
    std::uint64_t target = 0;
    for (int i = 0; i < n; ++i) {
        std::uint64_t a, b;
        std::cin >> a >> b;
        // Start from all the a's. Turning one coin over xors the total with a ^ b.
        target ^= a;
        if (const std::uint64_t rest = reduced(basis, a ^ b)) basis.push_back(rest);
    }
    if (reduced(basis, target) != 0) {
        std::cout << "1/1\n";
    } else {
        const std::uint64_t span_size = std::uint64_t{1} << basis.size();
        std::cout << span_size - 1 << '/' << span_size << '\n';
    }
}
