#include <cstdint>
#include <iostream>

int main() {
    std::int64_t x, y;
    std::cin >> x >> y;
    const int difference = x - y;
    std::cout << (difference < -1 || difference > 1 ? "Alice" : "Brown") << '\n';
}
