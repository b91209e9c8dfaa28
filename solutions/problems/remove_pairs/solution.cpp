#include <iostream>
#include <vector>

struct Card {
    int front, back;
};

// Does the first player win?
bool solve(const std::vector<Card>& cards) {
    // A set of cards is an integer: bit i is 1 if card i is in the set.
    const int n = static_cast<int>(cards.size());
    std::vector<int> pairs;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) {
            if (cards[i].front == cards[j].front || cards[i].back == cards[j].back) {
                pairs.push_back((1 << i) | (1 << j));
            }
        }
    }
    std::vector<bool> wins(1 << n, false);
    for (int left = 0; left < (1 << n); ++left) {
        for (int pair : pairs) {
            // The brackets are needed: == binds tighter than &.
            if ((left & pair) == pair && !wins[left - pair]) {
                wins[left] = true;
                break;
            }
        }
    }
    return wins.back();
}

int main() {
    int n;
    std::cin >> n;
    std::vector<Card> cards(n);
    for (auto& [front, back] : cards) std::cin >> front >> back;
    std::cout << (solve(cards) ? "Takahashi" : "Aoki") << '\n';
}
