#include <iostream>
#include <vector>

// Does the first player win?
bool solve(const std::vector<int>& piles) {
    // wins: does the player to move win the piles from here to the right end?
    bool wins = false;
    for (auto pile = piles.rbegin(); pile != piles.rend(); ++pile) wins = *pile >= 2 || !wins;
    return wins;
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
        std::cout << (solve(piles) ? "First" : "Second") << '\n';
    }
}
