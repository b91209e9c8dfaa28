#include <iostream>
#include <vector>

// Does the first player win?
bool solve(const std::vector<int>& piles) {
    int nim_sum = 0;
    // Four stones more or fewer make no difference to a pile.
    for (int pile : piles) nim_sum ^= pile % 4;
    return nim_sum != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count;
        std::cin >> count;
        std::vector<int> piles(count);
        for (auto& pile : piles) std::cin >> pile;
        std::cout << (solve(piles) ? "first" : "second") << '\n';
    }
}
