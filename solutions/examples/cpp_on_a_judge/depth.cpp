#include <cassert>
#include <vector>

// Take 1, 3 or 4 tokens. Smaller heaps come first, so nothing recurses.
std::vector<bool> wins_up_to(int largest) {
    std::vector<bool> wins(largest + 1);
    for (int heap = 0; heap <= largest; heap++) {
        for (int take : {1, 3, 4}) {
            if (take <= heap && !wins[heap - take]) wins[heap] = true;
        }
    }
    return wins;
}

int main() {
    assert(!wins_up_to(7'000'000).back());
}
