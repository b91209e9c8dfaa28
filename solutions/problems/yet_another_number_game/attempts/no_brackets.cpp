#include <cmath>
#include <cstdlib>
#include <iostream>

int main() {
    int n, a = 0, b = 0, c = 0;
    std::cin >> n >> a;
    if (n >= 2) std::cin >> b;
    if (n == 3) std::cin >> c;
    bool wins = a ^ b ^ c != 0;
    if (n == 2) {
        const int smaller = std::abs(a - b) * (1 + std::sqrt(5)) / 2;
        wins = smaller != (a < b ? a : b);
    }
    std::cout << (wins ? "BitLGM" : "BitAryo") << '\n';
}
