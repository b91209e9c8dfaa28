#include <array>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

enum Result { LOOP, WIN, LOSE };
using ByPlayer = std::array<std::vector<int>, 2>;

// The result for each player to move, on each cell. Cells count from 0, the goal.
ByPlayer solve(int n, const ByPlayer& steps) {
    // open_moves counts the moves that are not yet known to lose. It is 0 once a position is
    // decided.
    ByPlayer results, open_moves;
    std::queue<std::pair<int, int>> decided;
    for (int player : {0, 1}) {
        results[player].assign(n, LOOP);
        open_moves[player].assign(n, static_cast<int>(steps[player].size()));
        results[player][0] = LOSE;
        open_moves[player][0] = 0;
        decided.emplace(player, 0);
    }
    for (; !decided.empty(); decided.pop()) {
        const auto [player, cell] = decided.front();
        const bool lost = results[player][cell] == LOSE;
        // The move into this position was the other player's.
        const int mover = 1 - player;
        for (int step : steps[mover]) {
            const int source = cell >= step ? cell - step : cell - step + n;
            int& open = open_moves[mover][source];
            if (open == 0) continue;
            open = lost ? 0 : open - 1;
            if (open == 0) {
                results[mover][source] = lost ? WIN : LOSE;
                decided.emplace(mover, source);
            }
        }
    }
    return results;
}

int main() {
    int n;
    std::cin >> n;
    ByPlayer steps;
    for (auto& own : steps) {
        int count;
        std::cin >> count;
        own.resize(count);
        for (int& step : own) std::cin >> step;
    }
    const std::array words{"Loop", "Win", "Lose"};
    for (const auto& row : solve(n, steps)) {
        for (int cell = 1; cell < n; ++cell)
            std::cout << words[row[cell]] << (cell + 1 < n ? ' ' : '\n');
    }
}
