#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

// The score, if the second player starts with the card w.
std::int64_t solve(std::int64_t w, const std::vector<std::int64_t>& stack) {
    const std::int64_t take_all = std::abs(stack.back() - w);
    if (stack.size() == 1) return take_all;
    const std::int64_t leave_one = std::abs(stack[stack.size() - 2] - stack.back());
    return std::max(take_all, leave_one);
}

int main() {
    int n;
    std::int64_t z, w;
    std::cin >> n >> z >> w;
    std::vector<std::int64_t> stack(n);
    for (auto& card : stack) std::cin >> card;
    std::cout << solve(w, stack) << '\n';
}
