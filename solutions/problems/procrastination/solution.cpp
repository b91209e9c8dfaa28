#include <cstdint>
#include <iostream>
#include <string>

// The 50th cube can be worth as little as 1 / 2^49.
const std::int64_t ONE = std::int64_t(1) << 49;

// Reads three towers, and returns White's spare moves in units of 1 / ONE.
std::int64_t read_group() {
    int heights[3];
    std::cin >> heights[0] >> heights[1] >> heights[2];
    std::int64_t total = 0;
    for (int tower = 0; tower < 3; ++tower) {
        std::int64_t size = ONE;
        char bottom = 0;
        for (int i = 0; i < heights[tower]; ++i) {
            char cube;
            std::cin >> cube;
            if (i == 0) bottom = cube;
            if (size < ONE || cube != bottom) size /= 2;
            total += cube == 'W' ? size : -size;
        }
    }
    return total;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::string word;
        int number;
        std::cin >> word >> number;
        // Two statements, since C++ may evaluate the sides of >= in either order.
        const std::int64_t first = read_group();
        const std::int64_t second = read_group();
        std::cout << "Test " << number << ": " << (first >= second ? "Yes" : "No") << '\n';
    }
}
