#include <iostream>
#include <random>
#include <string>
#include <vector>

using Case = std::vector<long long>;

// Your solution goes here.
std::string solve(Case heaps) {
    long long total = 0;
    for (long long heap : heaps) total ^= heap;
    return total != 0 ? "First" : "Second";
}

// Your brute force goes here.
std::string brute_force(Case heaps) {
    bool can_move = false;
    for (long long& heap : heaps) {
        const long long whole = heap;
        for (heap = 0; heap < whole; heap++) {
            if (brute_force(heaps) == "Second") return "First";
            can_move = true;
        }
    }
    return can_move ? "Second" : "First";
}

// CHANGE THIS: a random case, which grows with `size`.
Case random_case(std::mt19937_64& rng, int size) {
    std::uniform_int_distribution<int> up_to_size(1, size);
    Case heaps(up_to_size(rng));
    for (long long& heap : heaps) heap = up_to_size(rng);
    return heaps;
}

int main() {
    std::mt19937_64 rng(1);
    for (int size = 1; size < 5; size++) {
        for (int round = 0; round < 100; round++) {
            const Case input = random_case(rng, size);
            // Printed first, so that a crash or an endless loop shows its case too.
            std::cout << "case:";
            for (const auto& item : input) std::cout << ' ' << item;
            std::cout << std::endl;
            auto expected = brute_force(input);
            auto actual = solve(input);
            if (actual != expected) {
                std::cout << "brute force: " << expected;
                std::cout << ", solve: " << actual << '\n';
                return 0;
            }
        }
    }
    std::cout << "no difference found\n";
}
