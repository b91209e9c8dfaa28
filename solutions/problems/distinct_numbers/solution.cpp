#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int n, second = 0, largest = 0;
    std::cin >> n;
    for (int i = 0; i < n; ++i) {
        second = largest;
        std::cin >> largest;
    }
    const bool gap = largest - second > 1;
    // Nobody dares to leave a gap, so each move uses up one free number.
    const int free_numbers = largest + 1 - n;
    std::cout << (gap || free_numbers % 2 == 1 ? "Alice" : "Bob") << '\n';
}
