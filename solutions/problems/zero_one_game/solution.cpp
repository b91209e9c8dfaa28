#include <algorithm>
#include <iostream>
#include <string>

// Does Alice win?
bool solve(const std::string& s) {
    const auto zeros = std::count(s.begin(), s.end(), '0');
    const auto ones = std::count(s.begin(), s.end(), '1');
    // Each move erases one 0 and one 1, until either kind runs out.
    return std::min(zeros, ones) % 2 == 1;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::string s;
        std::cin >> s;
        std::cout << (solve(s) ? "DA" : "NET") << '\n';
    }
}
