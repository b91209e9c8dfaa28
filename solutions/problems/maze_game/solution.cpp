#include <cstddef>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

constexpr int NONE = -1;

// The cells that some largest set of dominoes leaves uncovered, counted from 1.
std::vector<std::pair<int, int>> solve(const std::vector<std::string>& maze) {
    // One string with walls all round, so that no step needs a test of the bounds.
    const int width = static_cast<int>(maze[0].size()) + 2;
    std::string board(width, '#');
    for (const auto& row : maze) board += '#' + row + '#';
    board.append(width, '#');
    const int size = static_cast<int>(board.size());

    std::vector<int> partner(size, NONE);  // the other half of a cell's domino
    std::vector<int> came_from(size), reached_by(size, NONE);
    std::vector<bool> winning(size, false);

    // Add a domino if the hole at `start` can slide up to another; if not, mark where it went.
    const auto slide = [&](int start) {
        std::vector<int> queue{start};
        came_from[start] = NONE;
        for (std::size_t i = 0; i < queue.size(); ++i) {
            int hole = queue[i];
            for (int cell : {hole - width, hole - 1, hole + 1, hole + width}) {
                if (board[cell] == '#') continue;
                const int beyond = partner[cell];
                if (beyond == NONE) {
                    // Lay the dominoes afresh, all the way back to the start.
                    for (; hole != NONE; hole = came_from[hole]) {
                        partner[cell] = hole;
                        std::swap(cell, partner[hole]);
                    }
                    return;
                }
                if (reached_by[beyond] == start || winning[beyond]) continue;
                reached_by[beyond] = start;
                came_from[beyond] = hole;
                queue.push_back(beyond);
            }
        }
        for (int cell : queue) winning[cell] = true;
    };
    for (int cell = 0; cell < size; ++cell) {
        if (board[cell] == '.' && partner[cell] == NONE) slide(cell);
    }

    std::vector<std::pair<int, int>> starts;
    for (int cell = 0; cell < size; ++cell) {
        if (winning[cell]) starts.emplace_back(cell / width, cell % width);
    }
    return starts;
}

int main() {
    int height, width;
    std::cin >> height >> width;
    std::vector<std::string> maze(height);
    for (auto& row : maze) std::cin >> row;
    const auto starts = solve(maze);
    std::cout << (starts.empty() ? "LOSE" : "WIN") << '\n';
    for (const auto& [row, column] : starts) std::cout << row << ' ' << column << '\n';
}
