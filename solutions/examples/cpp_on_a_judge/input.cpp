#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    long long a, b;
    while (std::cin >> a >> b) {
        std::cout << (a != b ? "First" : "Second") << '\n';  // not std::endl
    }
}
