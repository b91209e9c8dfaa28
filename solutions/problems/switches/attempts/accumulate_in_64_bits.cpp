#include <algorithm>
#include <cstdint>
#include <functional>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<__int128> lows, gaps;
    for (int i = 0; i < n; ++i) {
        std::int64_t a, b;
        std::cin >> a >> b;
        lows.push_back(b);
        gaps.push_back(a - b);
    }
    const auto hottest = std::max_element(gaps.begin(), gaps.end()) - gaps.begin() + 1;
    std::sort(gaps.begin(), gaps.end(), std::greater<>());

    const __int128 base = std::accumulate(lows.begin(), lows.end(), 0LL);
    __int128 y_left = base, y_right = base;
    for (int i = 0; i < n; ++i) (i % 2 == 0 ? y_left : y_right) += gaps[i];

    const int needed = 1 - n % 2;
    std::cout << (y_left >= needed ? "Left " + std::to_string(hottest) : "Right") << '\n';
    std::cout << (-y_right >= needed ? "Right " + std::to_string(hottest) : "Left") << '\n';
}
