#include <iostream>
#include <vector>

// Found by computing every pile up to 10^6. Nothing is claimed beyond that.
constexpr int LAST_LOSING = 1222;

std::vector<int> grundy_numbers(int top) {
    std::vector<int> grundy(top + 1);
    for (int n = 1; n <= top; ++n) {
        // There are fewer than n splits, so the mex is below n and larger values do not matter.
        std::vector<bool> reached(n);
        for (int part = 1; part < n - part; ++part) {
            const int value = grundy[part] ^ grundy[n - part];
            if (value < n) reached[value] = true;
        }
        while (reached[grundy[n]]) ++grundy[n];
    }
    return grundy;
}

// Does the first player win?
bool solve(int pile) {
    static const auto grundy = grundy_numbers(LAST_LOSING);  // Computed on the first call only.
    return pile > LAST_LOSING || grundy[pile] != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int pile;
        std::cin >> pile;
        std::cout << (solve(pile) ? "first" : "second") << '\n';
    }
}
