#include <iostream>
#include <vector>

// Does John, who moves first, win?
bool solve(const std::vector<int>& piles) {
    int nim_sum = 0;
    bool has_big_pile = false;
    for (int pile : piles) {
        nim_sum ^= pile;
        if (pile >= 2) has_big_pile = true;
    }
    // With single stones only, the xor is the parity of their number, and an even number wins.
    return has_big_pile ? nim_sum != 0 : nim_sum == 0;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count;
        std::cin >> count;
        std::vector<int> piles(count);
        for (int& pile : piles) std::cin >> pile;
        std::cout << (solve(piles) ? "John" : "Brother") << '\n';
    }
}
