#include <cstdint>
#include <iostream>

// Does the first player win?
bool solve(std::int64_t d, std::int64_t k) {
    const auto inside = [&](std::int64_t x, std::int64_t y) {
        return k * k * (x * x + y * y) <= d * d;
    };
    // Binary search for the last cell (z, z) of the diagonal: integers only, so nothing is rounded.
    std::int64_t z = 0, outside = d / k + 1;
    while (outside - z > 1) {
        const std::int64_t middle = (z + outside) / 2;
        if (inside(middle, middle)) {
            z = middle;
        } else {
            outside = middle;
        }
    }
    // A move from there, if there is one, is the last move of the game.
    return inside(z + 1, z);
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::int64_t d, k;
        std::cin >> d >> k;
        std::cout << (solve(d, k) ? "Ashish" : "Utkarsh") << '\n';
    }
}
