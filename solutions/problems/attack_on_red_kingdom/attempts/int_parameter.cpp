#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

int mex(int a, int b, int c) {
    int value = 0;
    while (value == a || value == b || value == c) ++value;
    return value;
}

// 2520 is a multiple of every period, and is past every irregular start.
constexpr int PERIOD = 2520;

int reduced(int size) {
    return size < PERIOD ? size : PERIOD + size % PERIOD;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count, x, y, z;
        std::cin >> count >> x >> y >> z;
        std::vector<std::array<int, 3>> grundy(2 * PERIOD);
        const auto at = [&](std::int64_t size, int last) {
            return size > 0 ? grundy[size][last] : 0;
        };
        const auto options = [&](std::int64_t a) {
            return std::array{at(a - x, 0), at(a - y, 1), at(a - z, 2)};
        };
        for (int size = 1; size < 2 * PERIOD; ++size) {
            const auto [p, q, r] = options(size);
            grundy[size] = {mex(p, q, r), mex(p, p, r), mex(p, q, q)};
        }
        std::vector<std::int64_t> sizes(count);
        int total = 0, winning = 0;
        for (auto& size : sizes) {
            std::cin >> size;
            total ^= at(reduced(size), 0);
        }
        for (auto size : sizes) {
            for (int value : options(reduced(size)))
                winning += value == (total ^ at(reduced(size), 0));
        }
        std::cout << winning << '\n';
    }
}
