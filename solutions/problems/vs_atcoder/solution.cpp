#include <iostream>
#include <vector>

constexpr int MOST = 50;
// Using up w white stones adds w + (w - 1) + ... + 1 blue ones.
constexpr int MOST_BLUE = MOST + MOST * (MOST + 1) / 2;

struct Pile {
    int white, blue;
};

// table[w][b], for every pile that play can reach.
std::vector<std::vector<int>> grundy_table() {
    std::vector<std::vector<int>> table(MOST + 1);
    for (int white = 0; white <= MOST; ++white) {
        auto& row = table[white];
        // reached_from[v] == blue marks v as reached, so nothing needs clearing between piles.
        std::vector<int> reached_from(MOST_BLUE + 1, -1);
        for (int blue = 0; blue + white * (white + 1) / 2 <= MOST_BLUE; ++blue) {
            if (white > 0) reached_from[table[white - 1][blue + white]] = blue;
            for (int taken = 1; taken <= blue / 2; ++taken) reached_from[row[blue - taken]] = blue;
            int value = 0;
            while (reached_from[value] == blue) ++value;
            row.push_back(value);
        }
    }
    return table;
}

// Does the first player win?
bool solve(const std::vector<Pile>& piles) {
    const auto table = grundy_table();
    int total = 0;
    for (auto [white, blue] : piles) total ^= table[white][blue];
    return total != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    std::cin >> count;
    std::vector<Pile> piles(count);
    for (auto& pile : piles) std::cin >> pile.white;
    for (auto& pile : piles) std::cin >> pile.blue;
    std::cout << (solve(piles) ? "First" : "Second") << '\n';
}
