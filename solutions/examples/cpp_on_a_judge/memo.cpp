#include <algorithm>
#include <cassert>
#include <optional>
#include <vector>

std::vector<long long> cards(30, 0);
std::vector<std::optional<long long>> memo(cards.size());
int calls = 0;

// Take one or two of the `left` cards from the end of the row.
long long score(int left) {
    calls++;
    if (left <= 1) return left == 1 ? cards[0] : 0;
    auto& entry = memo[left - 1];
    if (entry.has_value()) return *entry;  // not entry.value_or(0) != 0
    long long one = cards[left - 1], two = one + cards[left - 2];
    entry = std::max(one - score(left - 1), two - score(left - 2));
    return *entry;
}

int main() {
    assert(score(30) == 0);
    assert(calls < 60);
}
