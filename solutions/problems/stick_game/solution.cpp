#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// W or L for each number of sticks from 1 to n.
std::string solve(int n, std::vector<int> amounts) {
    std::sort(amounts.begin(), amounts.end());
    std::string result(n + 1, 'L');
    for (int sticks = 0; sticks < n; ++sticks) {
        if (result[sticks] == 'W') continue;
        // Whoever can move to this losing position wins.
        for (int amount : amounts) {
            if (sticks + amount > n) break;
            result[sticks + amount] = 'W';
        }
    }
    return result.substr(1);
}

int main() {
    int n, count;
    std::cin >> n >> count;
    std::vector<int> amounts(count);
    for (auto& amount : amounts) std::cin >> amount;
    std::cout << solve(n, amounts) << '\n';
}
