#include <algorithm>
#include <iostream>
#include <vector>

// Does the first player win?
bool solve(const std::vector<int>& numbers) {
    if (numbers.size() % 2 == 1) return true;
    int total = 0;
    for (int number : numbers) total ^= number;
    // Only the number that equals the xor leaves a xor of 0.
    return std::find(numbers.begin(), numbers.end(), total) != numbers.end();
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count;
    std::cin >> count;
    std::vector<int> numbers(count);
    for (auto& number : numbers) std::cin >> number;
    std::cout << (solve(numbers) ? "Win" : "Lose") << '\n';
}
