#include <algorithm>
#include <cstdint>
#include <functional>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::int64_t> a(n), b(n), swings(n);
    for (int i = 0; i < n; ++i) {
        std::cin >> a[i] >> b[i];
        swings[i] = a[i] + b[i];
    }
    std::sort(swings.begin(), swings.end(), std::greater<>());
    std::int64_t claimed = 0;
    for (int i = 0; i < n; i += 2) claimed += swings[i];
    std::cout << claimed - std::accumulate(b.begin(), b.end(), 0) << '\n';
}
