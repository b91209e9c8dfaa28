#include <cstdint>
#include <iostream>

// How many spare moves the cake gives Left; if negative, Right.
std::int64_t value(std::int64_t height, std::int64_t width) {
    while (height > 1 && width > 1) {
        height /= 2;
        width /= 2;
    }
    return width - height;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n;
        std::cin >> n;
        std::int64_t total = 0;
        while (n--) {
            std::int64_t height, width;
            std::cin >> height >> width;
            total += value(height, width);
        }
        // At 0, the starter loses.
        std::cout << (total > 0 ? "Left" : "Right") << ' ' << (total < 0 ? "Right" : "Left")
                  << '\n';
    }
}
