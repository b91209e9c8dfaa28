#include <iostream>
#include <string>
#include <vector>

// Does the first player win?
bool solve(const std::vector<std::string>& rows) {
    const int height = rows.size(), width = rows[0].size();
    // Walls and the outside are never losing, so nobody wants to move there.
    std::vector<std::vector<bool>> loses(height + 1, std::vector<bool>(width + 1));
    for (int i = height - 1; i >= 0; --i) {
        for (int j = width - 1; j >= 0; --j) {
            const bool has_good_move = loses[i + 1][j] || loses[i][j + 1] || loses[i + 1][j + 1];
            loses[i][j] = rows[i][j] == '.' && !has_good_move;
        }
    }
    return !loses[0][0];
}

int main() {
    int height, width;
    std::cin >> height >> width;
    std::vector<std::string> rows(height);
    for (auto& row : rows) std::cin >> row;
    std::cout << (solve(rows) ? "First" : "Second") << '\n';
}
