#include <bitset>
#include <iostream>
#include <vector>

constexpr int TOP = 100;

struct Interval {
    int start, end;
};

// Does the first player win?
bool solve(const std::vector<Interval>& intervals) {
    // grundy[left][right] is for the game with only the intervals inside [left, right).
    std::vector grundy(TOP + 1, std::vector<int>(TOP + 1));
    for (int left = TOP - 1; left >= 1; --left) {
        for (int right = left + 1; right <= TOP; ++right) {
            // With at most 100 moves a value is at most 100, so a xor of two is below 128.
            std::bitset<128> reached;
            for (auto [start, end] : intervals) {
                if (left <= start && end <= right)
                    reached.set(grundy[left][start] ^ grundy[end][right]);
            }
            while (reached[grundy[left][right]]) ++grundy[left][right];
        }
    }
    return grundy[1][TOP] != 0;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count;
        std::cin >> count;
        std::vector<Interval> intervals(count);
        for (auto& [start, end] : intervals) std::cin >> start >> end;
        std::cout << (solve(intervals) ? "Alice" : "Bob") << '\n';
    }
}
