#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::int64_t MOD = 998244353;

// x + x^2 + ... + x^n, modulo MOD. Reading n from its top bit, double the number of terms and
// perhaps add one.
std::int64_t power_sum(std::int64_t x, int n) {
    x = (x + MOD) % MOD;
    std::int64_t sum = 0, power = 1;
    for (int bit = 17; bit >= 0; --bit) {
        sum = sum * (1 + power) % MOD;
        power = power * power % MOD;
        if (n >> bit & 1) {
            power = power * x % MOD;
            sum = (sum + power) % MOD;
        }
    }
    return sum;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n, k;
    std::cin >> n >> k;
    std::vector<int> sizes(k);
    for (int& size : sizes) std::cin >> size;
    const int largest = *std::max_element(sizes.begin(), sizes.end());
    int length = 1;
    while (length <= largest) length *= 2;

    std::vector<int> values(length, 0);
    for (int size : sizes) values[size] = 1;
    for (int bit = 1; bit < length; bit *= 2) {
        for (int x = 0; x < length; ++x) {
            if (x & bit) continue;
            const int even = values[x], odd = values[x | bit];
            values[x] = even + odd;
            values[x | bit] = even - odd;
        }
    }

    std::int64_t losing = 0;
    for (int x : values) losing = (losing + power_sum(x, n)) % MOD;
    // Divide by the length, one factor of 2 at a time.
    for (int bit = 1; bit < length; bit *= 2) losing = losing * ((MOD + 1) / 2) % MOD;
    std::cout << (power_sum(k, n) - losing + MOD) % MOD << '\n';
}
