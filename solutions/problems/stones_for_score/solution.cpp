#include <algorithm>
#include <iostream>
#include <vector>

// The number of stones that the first player gets.
int solve(int n, const std::vector<int>& amounts) {
    // lead[s]: of s stones, how many more the player to move gets than the other.
    std::vector<int> lead(n + 1, -n);
    lead[0] = 0;
    for (int stones = 1; stones <= n; ++stones) {
        for (int amount : amounts) {
            if (amount <= stones)
                lead[stones] = std::max(lead[stones], amount - lead[stones - amount]);
        }
    }
    return (n + lead[n]) / 2;
}

int main() {
    int n, count;
    std::cin >> n >> count;
    std::vector<int> amounts(count);
    for (auto& amount : amounts) std::cin >> amount;
    std::cout << solve(n, amounts) << '\n';
}
