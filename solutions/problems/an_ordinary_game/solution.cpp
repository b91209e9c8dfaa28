#include <iostream>
#include <string>

// Does the first player win?
bool solve(const std::string& s) {
    // The ends never change, and play stops at abab or ababa: of odd length if the ends are equal.
    const bool ends_odd = s.front() == s.back();
    const bool starts_odd = s.size() % 2 == 1;
    // Each move deletes one letter, so the parity changes exactly when the number of moves is odd.
    return starts_odd != ends_odd;
}

int main() {
    std::string s;
    std::cin >> s;
    std::cout << (solve(s) ? "First" : "Second") << '\n';
}
