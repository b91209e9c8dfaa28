#include <cstdint>
#include <iostream>

// Products of two bytes, kept once computed. A product of nonzero numbers is never 0.
std::uint8_t byte_products[256][256];

// The product of two numbers of this many bits.
std::uint64_t times(std::uint64_t a, std::uint64_t b, int bits) {
    if (a <= 1 || b <= 1) return a * b;
    if (bits == 8 && byte_products[a][b] != 0) return byte_products[a][b];

    const int half = bits / 2;
    const std::uint64_t fermat = std::uint64_t{1} << half;
    const std::uint64_t a1 = a >> half, a0 = a & (fermat - 1);
    const std::uint64_t b1 = b >> half, b0 = b & (fermat - 1);
    const std::uint64_t lows = times(a0, b0, half);
    const std::uint64_t upper = times(a1 ^ a0, b1 ^ b0, half) ^ lows;
    // The nim square of F is F xor F / 2, so a1 times b1 also spills into the lower half.
    const std::uint64_t lower = lows ^ times(times(a1, b1, half), fermat / 2, half);

    const std::uint64_t product = (upper << half) | lower;
    if (bits == 8) byte_products[a][b] = static_cast<std::uint8_t>(product);
    return product;
}

std::uint64_t solve(std::uint64_t a, std::uint64_t b) {
    return times(a, b, 64);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::uint64_t a, b;
        std::cin >> a >> b;
        std::cout << solve(a, b) << '\n';
    }
}
