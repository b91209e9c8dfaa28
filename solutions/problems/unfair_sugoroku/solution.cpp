#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::int64_t MOD = 998244353;

// x to the power MOD - 2, by Fermat's little theorem.
std::int64_t inverse(std::int64_t x) {
    std::int64_t result = 1;
    for (auto exponent = MOD - 2; exponent > 0; exponent /= 2, x = x * x % MOD)
        if (exponent % 2 == 1) result = result * x % MOD;
    return result;
}

std::int64_t solve(int n, int a, int b, int p, int q) {
    // The first player's chance from the squares x and y, by who rolls next.
    std::vector first(n + 1, std::vector<std::int64_t>(n + 1));
    auto second = first;
    second[n].assign(n + 1, 1);
    const auto over_p = inverse(p), over_q = inverse(q);
    for (int x = n - 1; x >= a; --x) {
        for (int y = n - 1; y >= b; --y) {
            for (int i = 1; i <= p; ++i)
                first[x][y] = (first[x][y] + second[std::min(x + i, n)][y] * over_p) % MOD;
            for (int j = 1; j <= q; ++j)
                second[x][y] = (second[x][y] + first[x][std::min(y + j, n)] * over_q) % MOD;
        }
    }
    return first[a][b];
}

int main() {
    int n, a, b, p, q;
    std::cin >> n >> a >> b >> p >> q;
    std::cout << solve(n, a, b, p, q) << '\n';
}
