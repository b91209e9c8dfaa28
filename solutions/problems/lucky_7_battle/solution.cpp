#include <array>
#include <iostream>
#include <string>

// Does Takahashi win?
bool solve(const std::string& digits, const std::string& writers) {
    // good[r]: does Takahashi win from here if the number so far has remainder r?
    std::array<bool, 7> good{true};
    for (int i = static_cast<int>(digits.size()) - 1; i >= 0; --i) {
        const auto later = good;
        for (int r = 0; r < 7; ++r) {
            const bool with_zero = later[10 * r % 7];
            const bool with_digit = later[(10 * r + digits[i] - '0') % 7];
            good[r] = writers[i] == 'T' ? (with_zero || with_digit) : (with_zero && with_digit);
        }
    }
    return good[0];
}

int main() {
    int n;
    std::string digits, writers;
    std::cin >> n >> digits >> writers;
    std::cout << (solve(digits, writers) ? "Takahashi" : "Aoki") << '\n';
}
