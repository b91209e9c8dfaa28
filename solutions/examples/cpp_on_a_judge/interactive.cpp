#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    // The judge takes 1 to 3 tokens. We make the round up to 4.
    int taken;
    while (std::cin >> taken && taken > 0) {
        std::cout << 4 - taken << std::endl;  // not '\n'
    }
}
