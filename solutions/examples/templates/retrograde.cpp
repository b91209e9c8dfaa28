#include <cstddef>
#include <iostream>
#include <map>
#include <vector>

using Position = int;
std::vector<std::vector<int>> graph{{}, {0, 2}, {1}, {2, 4}, {5}, {1, 6}, {5}};

// CHANGE THIS: the positions one move away.
std::vector<Position> moves(const Position& position) {
    return graph[position];
}

// The moves left under best play: odd wins, even loses. A draw has no entry.
std::map<Position, int> analyse(const std::vector<Position>& starts) {
    std::map<Position, int> numbers;
    std::vector<Position> positions;
    std::vector<std::vector<int>> sources;
    auto number_of = [&](const Position& position) {
        auto [entry, is_new] = numbers.try_emplace(position, int(positions.size()));
        if (is_new) {
            positions.push_back(position);
            sources.emplace_back();
        }
        return entry->second;
    };
    for (const Position& start : starts) number_of(start);

    std::vector<int> untried, queue;
    for (int here = 0; here < int(positions.size()); here++) {
        std::vector<Position> options = moves(positions[here]);
        untried.push_back(int(options.size()));
        if (options.empty()) queue.push_back(here);
        for (const Position& after : options) {
            int there = number_of(after);
            sources[there].push_back(here);
        }
    }

    std::map<Position, int> length;
    for (int end : queue) length[positions[end]] = 0;
    for (std::size_t next = 0; next < queue.size(); next++) {
        int left = length[positions[queue[next]]];
        for (int before : sources[queue[next]]) {
            // One move to a loss is enough to win. To lose, every move must fail.
            if (untried[before] > 0 && (left % 2 == 0 || --untried[before] == 0)) {
                untried[before] = 0;
                length[positions[before]] = left + 1;
                queue.push_back(before);
            }
        }
    }
    return length;
}

int main() {
    std::vector<Position> starts{0, 1, 2, 3, 4, 5, 6};
    auto length = analyse(starts);
    for (const Position& start : starts) {
        if (length.count(start)) {
            int left = length[start];
            std::cout << start << (left % 2 ? " win " : " loss ") << left << '\n';
        } else {
            std::cout << start << " draw\n";
        }
    }
}
