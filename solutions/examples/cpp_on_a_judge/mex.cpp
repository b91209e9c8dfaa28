#include <cassert>
#include <cstddef>
#include <numeric>
#include <vector>

int mex(const std::vector<int>& values) {
    std::vector<bool> seen(values.size() + 1);
    for (std::size_t value : values) {
        if (value < seen.size()) seen[value] = true;
    }
    int missing = 0;
    while (seen[missing]) missing++;
    return missing;
}

int main() {
    std::vector<int> values(100);
    std::iota(values.begin(), values.end(), 0);
    assert(mex(values) == 100);
    assert(mex({0, 1, 66}) == 2);
}
