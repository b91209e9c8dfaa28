#include <iostream>
#include <vector>

// The exponents in the prime factorisation of n.
std::vector<int> exponents(int n) {
    std::vector<int> found;
    for (int divisor = 2; divisor * divisor <= n; ++divisor) {
        if (n % divisor != 0) continue;
        found.push_back(0);
        for (; n % divisor == 0; n /= divisor) ++found.back();
    }
    // What is left has no divisor up to its root, so it is one more prime.
    if (n > 1) found.push_back(1);
    return found;
}

// Does Alice win?
bool solve(int n) {
    int nim_sum = 0;
    for (int pile : exponents(n)) nim_sum ^= pile;
    return nim_sum != 0;
}

int main() {
    int n;
    std::cin >> n;
    std::cout << (solve(n) ? "Alice" : "Bob") << '\n';
}
