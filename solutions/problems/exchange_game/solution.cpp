#include <cstdint>
#include <iostream>
#include <vector>

// A position has one digit in base 3 for each card, which tells where that card is.
constexpr int FIRST = 0, SECOND = 1, TABLE = 2;

struct Game {
    std::vector<std::int64_t> numbers;
    std::vector<int> powers;
    // For each position and player: 0 if not yet known, 1 for a win, -1 for a loss.
    std::vector<signed char> memo;

    bool wins(int position, int player) {
        signed char& known = memo[2 * position + player];
        if (known == 0) known = has_winning_move(position, player) ? 1 : -1;
        return known == 1;
    }

    bool has_winning_move(int position, int player) {
        const int count = static_cast<int>(numbers.size());
        for (int laid = 0; laid < count; ++laid) {
            if (position / powers[laid] % 3 != player) continue;
            const int after = position + (TABLE - player) * powers[laid];
            if (!wins(after, 1 - player)) return true;
            for (int taken = 0; taken < count; ++taken) {
                if (position / powers[taken] % 3 != TABLE || numbers[taken] >= numbers[laid])
                    continue;
                if (!wins(after - (TABLE - player) * powers[taken], 1 - player)) return true;
            }
        }
        return false;
    }
};

int main() {
    int sizes[3];
    for (int& size : sizes) std::cin >> size;
    Game game;
    int start = 0, power = 1;
    for (int place : {FIRST, SECOND, TABLE}) {
        for (int i = 0; i < sizes[place]; ++i, power *= 3) {
            std::cin >> game.numbers.emplace_back();
            game.powers.push_back(power);
            start += place * power;
        }
    }
    game.memo.assign(2 * power, 0);
    std::cout << (game.wins(start, FIRST) ? "Takahashi" : "Aoki") << '\n';
}
