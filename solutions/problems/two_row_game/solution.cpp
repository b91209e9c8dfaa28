#include <cstddef>
#include <iomanip>
#include <iostream>
#include <limits>
#include <vector>

double solve(const std::vector<int>& top, const std::vector<int>& bottom) {
    double low = 0, high = 1, score = 0;
    for (int step = 0; step < 50; ++step) {
        double p = (low + high) / 2;
        bool rises = false;
        score = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0; i < top.size(); ++i) {
            double expected = p * top[i] + (1 - p) * bottom[i];
            if (expected < score) {
                score = expected;
                rises = top[i] > bottom[i];
            }
        }
        // If Bob's best column rises, it holds every smaller p below this score.
        (rises ? low : high) = p;
    }
    return score;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> top(n), bottom(n);
    for (auto& a : top) std::cin >> a;
    for (auto& b : bottom) std::cin >> b;
    std::cout << std::fixed << std::setprecision(9) << solve(top, bottom) << '\n';
}
