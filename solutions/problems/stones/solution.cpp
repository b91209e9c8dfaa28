#include <iostream>
#include <vector>

// Does the first player win?
bool solve(int k, const std::vector<int>& amounts) {
    // wins[n]: can the player who faces n stones force a win?
    std::vector<bool> wins(k + 1, false);
    for (int stones = 0; stones < k; ++stones) {
        if (wins[stones]) continue;
        // No smaller pile has marked this one, so it is lost. Every pile with a move to it is won.
        for (const int amount : amounts) {
            if (stones + amount <= k) wins[stones + amount] = true;
        }
    }
    return wins[k];
}

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<int> amounts(n);
    for (auto& amount : amounts) std::cin >> amount;
    std::cout << (solve(k, amounts) ? "First" : "Second") << '\n';
}
