#include <iostream>

// Does the first player win?
bool solve(int a, int b, int r) {
    // After a plate in the centre, the place opposite each of the opponent's plates is free.
    const int diameter = 2 * r;
    return diameter <= a && diameter <= b;
}

int main() {
    int a, b, r;
    std::cin >> a >> b >> r;
    std::cout << (solve(a, b, r) ? "First" : "Second") << '\n';
}
