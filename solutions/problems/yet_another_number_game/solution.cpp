#include <algorithm>
#include <iostream>
#include <vector>

// Are these two piles a losing pair of Wythoff's game?
bool is_losing_pair(int small, int large) {
    // Each number is in exactly one pair, so make the pairs in order until one holds `small`.
    std::vector<int> partner(2 * small + 1, -1);
    int gap = 0;
    for (int least = 0; partner[small] == -1; ++least) {
        if (partner[least] != -1) continue;
        partner[least] = least + gap;
        partner[least + gap] = least;
        ++gap;
    }
    return partner[small] == large;
}

// Does the first player win?
bool solve(std::vector<int> piles) {
    std::sort(piles.begin(), piles.end());
    if (piles.size() == 2) return !is_losing_pair(piles[0], piles[1]);
    // Taking from an odd number of piles never keeps the xor at 0, so this is Nim.
    int nim_sum = 0;
    for (const int pile : piles) nim_sum ^= pile;
    return nim_sum != 0;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> piles(n);
    for (auto& pile : piles) std::cin >> pile;
    std::cout << (solve(piles) ? "BitLGM" : "BitAryo") << '\n';
}
