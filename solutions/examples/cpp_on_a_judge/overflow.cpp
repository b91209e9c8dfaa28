#include <cassert>
#include <numeric>
#include <vector>

int main() {
    int side = 100'000;
    long long cells = 1LL * side * side;  // not side * side
    assert(cells == 10'000'000'000);

    std::vector<long long> gains(3, 1'000'000'000);
    long long total = std::accumulate(gains.begin(), gains.end(), 0LL);  // not 0
    assert(total == 3'000'000'000);
}
