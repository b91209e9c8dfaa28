#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> front(n), back(n);
    for (int i = 0; i < n; ++i) std::cin >> front[i] >> back[i];
    std::vector<bool> wins(1 << n, false);
    for (int left = 0; left < (1 << n); ++left) {
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < i; ++j) {
                if (front[i] != front[j] && back[i] != back[j]) continue;
                const int pair = (1 << i) | (1 << j);
                if (left & pair == pair && !wins[left ^ pair]) wins[left] = true;
            }
        }
    }
    std::cout << (wins.back() ? "Takahashi" : "Aoki") << '\n';
}
