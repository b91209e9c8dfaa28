#include <cstdint>
#include <iostream>
#include <vector>

// The terms of the Zeckendorf representation, largest first.
std::vector<std::int64_t> zeckendorf(std::int64_t n) {
    std::vector<std::int64_t> fibonacci{1, 2}, terms;
    while (fibonacci.back() < n)
        fibonacci.push_back(fibonacci.back() + fibonacci[fibonacci.size() - 2]);
    for (auto term = fibonacci.rbegin(); term != fibonacci.rend(); ++term) {
        if (*term <= n) {
            terms.push_back(*term);
            n -= *term;
        }
    }
    return terms;
}

// The winning numbers of stones to take, in increasing order.
std::vector<std::int64_t> solve(std::int64_t stones, std::int64_t limit) {
    std::vector<std::int64_t> terms = zeckendorf(stones), takes;
    std::int64_t taken = 0;
    while (!terms.empty()) {
        taken += terms.back();
        terms.pop_back();
        // The opponent must not be able to take the next term.
        if (taken <= limit && (terms.empty() || terms.back() > 2 * taken)) takes.push_back(taken);
    }
    return takes;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::int64_t stones, limit;
        std::cin >> stones >> limit;
        const auto takes = solve(stones, limit);
        std::cout << takes.size();
        for (auto taken : takes) std::cout << ' ' << taken;
        std::cout << '\n';
    }
}
