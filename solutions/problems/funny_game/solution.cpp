#include <iostream>

// Does Alice win?
bool solve(int n) {
    // If she leaves any coins, Bob splits them into two equal rows and copies her.
    return n < 3;
}

int main() {
    int n;
    while (std::cin >> n && n != 0) std::cout << (solve(n) ? "Alice" : "Bob") << '\n';
}
