#include <algorithm>
#include <iostream>
#include <limits>
#include <string>
#include <vector>

// The first player's score minus the second's.
int solve(const std::vector<std::string>& grid) {
    const int height = static_cast<int>(grid.size()), width = static_cast<int>(grid[0].size());
    // worth[j] is what a step onto column j brings the mover: its mark, less the opponent's lead.
    std::vector<int> worth(width);
    int lead = 0;
    for (int i = height - 1; i >= 0; --i) {
        for (int j = width - 1; j >= 0; --j) {
            const bool can_go_down = i + 1 < height, can_go_right = j + 1 < width;
            lead = can_go_down || can_go_right ? std::numeric_limits<int>::min() : 0;
            if (can_go_down) lead = std::max(lead, worth[j]);  // still the row below
            if (can_go_right) lead = std::max(lead, worth[j + 1]);
            worth[j] = (grid[i][j] == '+' ? 1 : -1) - lead;
        }
    }
    return lead;
}

int main() {
    std::ios::sync_with_stdio(false);
    int height, width;
    std::cin >> height >> width;
    std::vector<std::string> grid(height);
    for (auto& row : grid) std::cin >> row;
    const int lead = solve(grid);
    std::cout << (lead > 0 ? "Takahashi" : lead < 0 ? "Aoki" : "Draw") << '\n';
}
