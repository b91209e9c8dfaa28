#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

// Values are in fixed point. A game of m moves needs fewer than m binary places, and m <= 36.
constexpr std::int64_t ONE = std::int64_t{1} << 40;
// No column is worth this much.
constexpr std::int64_t BEYOND = 100 * ONE;

// Walk from 0 towards the gap by whole steps, then by ever smaller halves.
std::int64_t simplest_between(std::int64_t low, std::int64_t high) {
    std::int64_t x = 0;
    while (x <= low) x += ONE;
    while (x >= high) x -= ONE;
    for (std::int64_t step = ONE / 2; x <= low || x >= high; step /= 2) {
        x += x <= low ? step : -step;
    }
    return x;
}

// How many spare moves the column gives White; negative if it favours Black.
std::int64_t value(const std::string& column) {
    static std::map<std::string, std::int64_t> known;
    if (const auto found = known.find(column); found != known.end()) return found->second;

    std::int64_t low = -BEYOND, high = BEYOND;
    const auto add_move = [&](bool by_white, const std::string& after) {
        if (by_white) {
            low = std::max(low, value(after));
        } else {
            high = std::min(high, value(after));
        }
    };
    // Each piece can be eaten by its opponent, and perhaps advanced by its owner.
    for (std::size_t row = 0; row < column.size(); ++row) {
        if (column[row] == '.') continue;
        const bool is_white = column[row] == 'W';
        std::string eaten = column;
        eaten[row] = '.';
        add_move(!is_white, eaten);
        if (row > 0 && column[row - 1] == '.') {
            std::string advanced = column;
            std::swap(advanced[row - 1], advanced[row]);
            add_move(is_white, advanced);
        }
    }
    return known[column] = simplest_between(low, high);
}

// Does White, who moves first, win?
bool solve(const std::vector<std::string>& rows) {
    std::int64_t total = 0;
    for (std::size_t x = 0; x < rows.size(); ++x) {
        std::string column;
        for (const auto& row : rows) column += row[x];
        total += value(column);
    }
    return total > 0;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<std::string> rows(n);
    for (auto& row : rows) std::cin >> row;
    std::cout << (solve(rows) ? "Takahashi" : "Snuke") << '\n';
}
