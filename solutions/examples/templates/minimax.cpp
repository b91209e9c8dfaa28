#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

using Position = int;
std::vector<long long> cards{4, -7, 2, 9, -3, 5, 1, -6};

// CHANGE THIS: for each move, the mover's gain and the next position.
std::vector<std::pair<long long, Position>> moves(const Position& position) {
    std::vector<std::pair<long long, Position>> options;
    long long gain = 0;
    for (int last = position; last < position + 3 && last < int(cards.size()); last++) {
        gain += cards[last];
        options.push_back({gain, last + 1});
    }
    return options;
}

std::map<Position, long long> known;

// The mover's points minus the opponent's, from here on.
long long score(const Position& start) {
    std::vector<Position> stack{start};
    std::set<Position> path;
    while (!stack.empty()) {
        Position position = stack.back();
        if (known.count(position)) {
            stack.pop_back();
            continue;
        }
        bool ready = true;
        std::optional<long long> best;
        for (const auto& [gain, after] : moves(position)) {
            if (auto found = known.find(after); found == known.end()) {
                ready = false;
                stack.push_back(after);
            } else if (!best || gain - found->second > *best) {
                best = gain - found->second;
            }
        }
        if (ready) {
            known[position] = best.value_or(0);
            path.erase(position);
        } else if (!path.insert(position).second) {
            throw std::logic_error("a position repeats: play must always end");
        }
    }
    return known[start];
}

int main() {
    std::cout << score(0) << '\n';
}
