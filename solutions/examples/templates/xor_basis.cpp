#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct XorBasis {
    std::vector<std::uint64_t> rows;

    // The least x ^ (xor of a subset). It is 0 exactly when a subset gives x.
    std::uint64_t reduce(std::uint64_t x) const {
        for (std::uint64_t row : rows) x = std::min(x, x ^ row);
        return x;
    }

    // False if a subset gave x already.
    bool add(std::uint64_t x) {
        std::uint64_t rest = reduce(x);
        if (rest != 0) rows.push_back(rest);
        return rest != 0;
    }

    // The greatest xor of a subset.
    std::uint64_t largest() const {
        std::uint64_t x = 0;
        for (std::uint64_t row : rows) x = std::max(x, x ^ row);
        return x;
    }
};

// CHANGE THIS: what the problem asks of the basis.
bool first_wins(const std::vector<std::uint64_t>& heaps) {
    XorBasis basis;
    for (std::uint64_t heap : heaps) {
        if (!basis.add(heap)) return false;
    }
    return true;
}

int main() {
    for (const auto& heaps : {std::vector<std::uint64_t>{3, 5, 7}, {3, 5, 6, 8}}) {
        std::cout << (first_wins(heaps) ? "First" : "Second") << '\n';
    }
}
