#include <bitset>
#include <iostream>
#include <vector>

constexpr int MAX_SIDE = 200;

// The Grundy number of each piece, if no cut may leave a side of 1.
std::vector<std::vector<int>> grundy_table() {
    std::vector grundy(MAX_SIDE + 1, std::vector<int>(MAX_SIDE + 1, 0));
    for (int w = 2; w <= MAX_SIDE; ++w) {
        for (int h = 2; h <= MAX_SIDE; ++h) {
            // A piece has under 400 cuts, so Grundy numbers and their xors are below 512.
            std::bitset<512> seen;
            for (int cut = 2; cut <= w - 2; ++cut) seen[grundy[cut][h] ^ grundy[w - cut][h]] = true;
            for (int cut = 2; cut <= h - 2; ++cut) seen[grundy[w][cut] ^ grundy[w][h - cut]] = true;
            while (seen[grundy[w][h]]) ++grundy[w][h];
        }
    }
    return grundy;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const auto grundy = grundy_table();
    // The condition fails at the end of the input.
    for (int w, h; std::cin >> w >> h;) std::cout << (grundy[w][h] != 0 ? "WIN" : "LOSE") << '\n';
}
