#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Bowl {
    int reach;
    std::int64_t beans;
};

// Leaf v holds the last bowl of value v, or -1. Any other node holds the minimum of its children.
class LastBowls {
  public:
    explicit LastBowls(int values) {
        while (leaves < values) leaves *= 2;
        tree.assign(2 * leaves, -1);
    }

    void record(int value, int bowl) {
        int node = leaves + value;
        tree[node] = bowl;
        for (node /= 2; node > 0; node /= 2)
            tree[node] = std::min(tree[2 * node], tree[2 * node + 1]);
    }

    // The mex is the first value whose last bowl is out of reach.
    int mex_from(int lowest_bowl) const {
        int node = 1;
        while (node < leaves) node = tree[2 * node] < lowest_bowl ? 2 * node : 2 * node + 1;
        return node - leaves;
    }

  private:
    int leaves = 1;
    std::vector<int> tree;
};

// Does the first player win?
bool solve(const std::vector<Bowl>& bowls) {
    const int count = static_cast<int>(bowls.size());
    LastBowls last(count);
    last.record(0, 0);
    int total = 0;
    for (int i = 1; i < count; ++i) {
        const int value = last.mex_from(i - bowls[i].reach);
        last.record(value, i);
        if (bowls[i].beans % 2 == 1) total ^= value;
    }
    return total != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    std::cin >> count;
    std::vector<Bowl> bowls(count);
    for (int i = 1; i < count; ++i) std::cin >> bowls[i].reach >> bowls[i].beans;
    std::cout << (solve(bowls) ? "First" : "Second") << '\n';
}
