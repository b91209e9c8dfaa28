#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count, pile, others = 0;
        std::cin >> count >> pile;
        while (--count) {
            others ^= pile;
            std::cin >> pile;
        }
        std::cout << (others ^ pile != 0 ? "first" : "second") << '\n';
    }
}
