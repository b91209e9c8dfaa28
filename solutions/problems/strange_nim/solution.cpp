#include <iostream>

int grundy(int stones, int k) {
    while (stones % k != 0) {
        // Make every jump of this length at once: until the rest is used up.
        const int jump = stones / k + 1, rest = stones % k;
        const int jumps = (rest - 1) / jump + 1;
        stones -= jumps * jump;
    }
    return stones / k;
}

int main() {
    int n, nim_sum = 0;
    std::cin >> n;
    while (n--) {
        int stones, k;
        std::cin >> stones >> k;
        nim_sum ^= grundy(stones, k);
    }
    std::cout << (nim_sum != 0 ? "Takahashi" : "Aoki") << '\n';
}
