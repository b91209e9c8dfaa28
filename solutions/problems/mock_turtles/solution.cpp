#include <bitset>
#include <iostream>
#include <set>

// Of 2 * place and 2 * place + 1, the one with an odd number of 1 bits.
int grundy(int place) {
    return 2 * place + (std::bitset<32>(place).count() % 2 == 0);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count;
    while (std::cin >> count) {
        // A place that is listed twice is still one head.
        std::set<int> heads;
        while (count--) {
            int place;
            std::cin >> place;
            heads.insert(place);
        }
        int nim_sum = 0;
        for (int place : heads) nim_sum ^= grundy(place);
        std::cout << (nim_sum == 0 ? "Yes" : "No") << '\n';
    }
}
