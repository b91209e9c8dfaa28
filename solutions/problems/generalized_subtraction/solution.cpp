#include <algorithm>
#include <iostream>
#include <vector>

bool read_move(int& x, int& y) {
    return std::cin >> x >> y && x > 0;
}

void play_mirror(int n, int centre) {
    std::cout << "First" << std::endl;
    std::cout << (n - centre) / 2 + 1 << ' ' << centre << std::endl;
    // The image starts at the image of the last card, x + y - 1.
    for (int x, y; read_move(x, y);) std::cout << n + 2 - x - y << ' ' << y << std::endl;
}

std::vector<int> grundy_numbers(int n, int width) {
    std::vector<int> grundy(n + 1);
    for (int length = width; length <= n; ++length) {
        std::vector<bool> seen(2 * n + 2);
        for (int left = 0; left + width <= length; ++left)
            seen[grundy[left] ^ grundy[length - width - left]] = true;
        while (seen[grundy[length]]) ++grundy[length];
    }
    return grundy;
}

// The first card of a move that makes the xor 0.
int winning_cut(const std::vector<bool>& present, const std::vector<int>& grundy, int width) {
    // How many cards follow one another up to x, and from x on.
    int n = present.size() - 2, total = 0;
    std::vector<int> before(n + 2), after(n + 2);
    for (int x = 1; x <= n; ++x) before[x] = present[x] ? before[x - 1] + 1 : 0;
    for (int x = n; x >= 1; --x) after[x] = present[x] ? after[x + 1] + 1 : 0;
    for (int x = 1; x <= n; ++x)
        if (before[x] == 1) total ^= grundy[after[x]];
    for (int x = 1; x <= n; ++x) {
        if (after[x] < width) continue;
        int left = before[x - 1];
        if ((grundy[left + after[x]] ^ grundy[left] ^ grundy[after[x] - width]) == total) return x;
    }
    return 0;
}

void play_grundy(int n, int width) {
    auto grundy = grundy_numbers(n, width);
    std::vector<bool> present(n + 2, true);
    bool my_turn = grundy[n] != 0;
    std::cout << (my_turn ? "First" : "Second") << std::endl;
    for (int x, y;; my_turn = !my_turn) {
        if (my_turn) {
            x = winning_cut(present, grundy, width);
            std::cout << x << ' ' << width << std::endl;
        } else if (!read_move(x, y)) {
            return;
        }
        std::fill_n(present.begin() + x, width, false);
    }
}

int main() {
    int n, least, most;
    std::cin >> n >> least >> most;
    int centre = least + (n - least) % 2;
    if (centre <= most)
        play_mirror(n, centre);
    else
        play_grundy(n, least);
}
