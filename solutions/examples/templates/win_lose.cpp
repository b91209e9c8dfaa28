#include <iomanip>
#include <iostream>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

using Position = std::pair<long long, long long>;
constexpr bool LAST_MOVE_LOSES = false;

// CHANGE THIS: the positions one move away.
std::vector<Position> moves(const Position& position) {
    auto [x, y] = position;
    std::vector<Position> options;
    for (auto [dx, dy] : {std::pair{1, 0}, {2, 0}, {0, 1}, {0, 2}, {1, 1}}) {
        if (dx <= x && dy <= y) options.push_back({x - dx, y - dy});
    }
    return options;
}

std::map<Position, bool> known;

// Whether the player to move wins.
bool wins(const Position& start) {
    std::vector<Position> stack{start};
    std::set<Position> path;
    while (!stack.empty()) {
        Position position = stack.back();
        if (known.count(position)) {
            stack.pop_back();
            continue;
        }
        std::vector<Position> options = moves(position);
        bool ready = true, won = options.empty() && LAST_MOVE_LOSES;
        for (const Position& after : options) {
            if (auto found = known.find(after); found != known.end()) {
                won = won || !found->second;
            } else {
                ready = false;
                stack.push_back(after);
            }
        }
        if (ready) {
            known[position] = won;
            path.erase(position);
        } else if (!path.insert(position).second) {
            throw std::logic_error("a position repeats: use retrograde analysis");
        }
    }
    return known[start];
}

int main() {
    std::cout << "x\\y";
    for (int y = 0; y < 10; y++) std::cout << std::setw(3) << y;
    for (int x = 0; x < 10; x++) {
        std::cout << '\n' << std::setw(3) << x;
        for (int y = 0; y < 10; y++) std::cout << (wins({x, y}) ? "  ." : "  L");
    }
    std::cout << '\n';
}
