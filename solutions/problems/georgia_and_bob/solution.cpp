#include <algorithm>
#include <iostream>
#include <vector>

// Does Georgia win?
bool solve(std::vector<int> cells) {
    // A wall on cell 0 is the partner of a token that is left over.
    cells.push_back(0);
    std::sort(cells.begin(), cells.end());
    int nim_sum = 0;
    for (int right = static_cast<int>(cells.size()) - 1; right > 0; right -= 2) {
        nim_sum ^= cells[right] - cells[right - 1] - 1;
    }
    return nim_sum != 0;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count;
        std::cin >> count;
        std::vector<int> cells(count);
        for (int i = 0; i < count; ++i) std::cin >> cells[i];
        std::cout << (solve(cells) ? "Georgia will win" : "Bob will win") << '\n';
    }
}
