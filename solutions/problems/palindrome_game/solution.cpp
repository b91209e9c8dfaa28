#include <iostream>
#include <string>

std::string solve(const std::string& s) {
    const int n = static_cast<int>(s.size());
    // Each digit is paired with its mirror image.
    int zero_pairs = 0, mixed_pairs = 0;
    for (int left = 0, right = n - 1; left < right; ++left, --right) {
        if (s[left] != s[right]) {
            ++mixed_pairs;
        } else if (s[left] == '0') {
            ++zero_pairs;
        }
    }
    const bool middle_is_zero = n % 2 == 1 && s[n / 2] == '0';
    if (mixed_pairs == 0) return middle_is_zero && zero_pairs > 0 ? "ALICE" : "BOB";
    return middle_is_zero && mixed_pairs == 1 && zero_pairs == 0 ? "DRAW" : "ALICE";
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n;
        std::string s;
        std::cin >> n >> s;
        std::cout << solve(s) << '\n';
    }
}
