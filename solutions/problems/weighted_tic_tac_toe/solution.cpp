#include <array>
#include <cstdint>
#include <iostream>

using Numbers = std::array<std::int64_t, 9>;

// A set of cells is nine bits. Each octal digit is a row.
constexpr int LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0124, 0421};
constexpr int FULL = 0777;

// Does the player to move win, with this lead in points so far?
bool wins(const Numbers& numbers, int mine, int theirs, std::int64_t lead) {
    for (int line : LINES) {
        if ((theirs & line) == line) return false;
    }
    const int taken = mine | theirs;
    if (taken == FULL) return lead > 0;
    for (int i = 0; i < 9; ++i) {
        if (taken >> i & 1) continue;
        if (!wins(numbers, theirs, mine | 1 << i, -(lead + numbers[i]))) return true;
    }
    return false;
}

int main() {
    Numbers numbers;
    for (auto& number : numbers) std::cin >> number;
    std::cout << (wins(numbers, 0, 0, 0) ? "Takahashi" : "Aoki") << '\n';
}
