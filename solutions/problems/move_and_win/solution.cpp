#include <iostream>

// Does Alice win?
bool solve(int a, int b) {
    // On squares of one parity the pieces are never neighbours, so Alice can always step forward.
    return a % 2 == b % 2;
}

int main() {
    int n, a, b;
    std::cin >> n >> a >> b;
    std::cout << (solve(a, b) ? "Alice" : "Borys") << '\n';
}
