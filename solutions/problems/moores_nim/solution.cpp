#include <iostream>
#include <numeric>
#include <vector>

// Every K with which the second player wins.
std::vector<int> solve(const std::vector<int>& piles) {
    // K + 1 must divide the number of 1s in every binary digit.
    int common = 0;
    for (int digit = 0; digit < 30; ++digit) {
        int ones = 0;
        for (int pile : piles) ones += (pile >> digit) & 1;
        common = std::gcd(common, ones);
    }
    std::vector<int> good;
    for (int divisor = 2; divisor <= common; ++divisor) {
        if (common % divisor == 0) good.push_back(divisor - 1);
    }
    return good;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n;
        std::cin >> n;
        std::vector<int> piles(n);
        for (int& pile : piles) std::cin >> pile;
        const auto good = solve(piles);
        std::cout << good.size();
        for (int k : good) std::cout << ' ' << k;
        std::cout << '\n';
    }
}
