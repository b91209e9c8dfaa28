#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <map>
#include <vector>

using Triple = std::array<int, 3>;

int mex(const Triple& values) {
    int value = 0;
    while (std::count(values.begin(), values.end(), value) > 0) ++value;
    return value;
}

// The values that X, Y and Z leave from each size.
class Options {
  public:
    Options(int x, int y, int z) {
        // A column is one size's values with no ban, with Y banned and with Z banned. Sizes up to 0
        // are all zeros.
        std::array<Triple, 5> window{};
        std::map<std::array<Triple, 5>, std::int64_t> seen;
        while (seen.emplace(window, table.size()).second) {
            const int by_x = window[5 - x][0], by_y = window[5 - y][1], by_z = window[5 - z][2];
            table.push_back({by_x, by_y, by_z});
            std::rotate(window.begin(), window.begin() + 1, window.end());
            constexpr int BANNED = -1;
            window.back() = {mex({by_x, by_y, by_z}), mex({by_x, BANNED, by_z}),
                             mex({by_x, by_y, BANNED})};
        }
        start = seen.at(window);
        period = static_cast<std::int64_t>(table.size()) - start;
    }

    const Triple& from(std::int64_t size) const {
        // The table begins at size 1, and repeats only from the index `start`.
        const std::int64_t index = size - 1;
        return table[index < start ? index : start + (index - start) % period];
    }

  private:
    std::vector<Triple> table;
    std::int64_t start, period;
};

// How many first moves win?
int solve(const std::vector<std::int64_t>& sizes, int x, int y, int z) {
    const Options options(x, y, z);
    int total = 0;
    for (auto size : sizes) total ^= mex(options.from(size));
    int winning = 0;
    for (auto size : sizes) {
        // A move wins if it gives its pile the xor of all the other piles.
        const int others = total ^ mex(options.from(size));
        for (int value : options.from(size)) winning += value == others;
    }
    return winning;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count, x, y, z;
        std::cin >> count >> x >> y >> z;
        std::vector<std::int64_t> sizes(count);
        for (auto& size : sizes) std::cin >> size;
        std::cout << solve(sizes, x, y, z) << '\n';
    }
}
