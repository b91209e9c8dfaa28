#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

// For each number up to `top`, how many prime factors it has, with repeats.
std::vector<int> prime_factor_counts(int top) {
    std::vector<int> counts(top + 1);
    for (int prime = 2; prime <= top; ++prime) {
        if (counts[prime] > 0) continue;  // A smaller prime divides it.
        // The square of a prime above 46,340 does not fit in an int.
        for (std::int64_t power = prime; power <= top; power *= prime) {
            for (auto multiple = power; multiple <= top; multiple += power) ++counts[multiple];
        }
    }
    return counts;
}

// Does the first player win?
bool solve(const std::vector<int>& numbers) {
    // A number is a Nim heap whose stones are its prime factors.
    const auto heap = prime_factor_counts(*std::max_element(numbers.begin(), numbers.end()));
    int total = 0;
    for (int number : numbers) total ^= heap[number];
    return total != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    std::cin >> count;
    std::vector<int> numbers(count);
    for (int& number : numbers) std::cin >> number;
    std::cout << (solve(numbers) ? "Anna" : "Bruno") << '\n';
}
