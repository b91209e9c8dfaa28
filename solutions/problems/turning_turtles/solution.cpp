#include <iostream>
#include <string>

// The number of winning first moves.
int solve(const std::string& coins) {
    const int n = static_cast<int>(coins.size());
    int nim_sum = 0;
    for (int i = 1; i <= n; ++i) {
        if (coins[i - 1] == 'H') nim_sum ^= i;
    }
    // With coin i, the other coin must be i ^ nim_sum, where 0 means none.
    int count = 0;
    for (int i = 1; i <= n; ++i) {
        if (coins[i - 1] == 'H' && (i ^ nim_sum) < i) ++count;
    }
    return count;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n;
        std::string coins;
        std::cin >> n >> coins;
        std::cout << solve(coins) << '\n';
    }
}
