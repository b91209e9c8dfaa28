#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

struct Card {
    int number;
    std::int64_t a, b;
};

// The result of one game. The cards come hottest first.
std::string solve(const std::vector<Card>& cards, bool left_starts) {
    // The score can reach 2e23, which is beyond 64 bits.
    __int128 score = 0;
    bool left_to_move = left_starts;
    for (const Card& card : cards) {
        score += left_to_move ? card.a : card.b;
        left_to_move = !left_to_move;
    }
    // At a score of 0, the player to move is stuck.
    const bool left_wins = score == 0 ? !left_to_move : score > 0;
    const std::string winner = left_wins ? "Left" : "Right";
    return left_wins == left_starts ? winner + " " + std::to_string(cards.front().number) : winner;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<Card> cards(n);
    for (int i = 0; i < n; ++i) {
        cards[i].number = i + 1;
        std::cin >> cards[i].a >> cards[i].b;
    }
    std::sort(cards.begin(), cards.end(),
              [](const Card& one, const Card& other) { return one.a - one.b > other.a - other.b; });
    std::cout << solve(cards, true) << '\n' << solve(cards, false) << '\n';
}
