#include <cassert>

int main() {
    int k = 40;
    long long heap = 1LL << k;  // not 1 << k
    assert(heap == 1'099'511'627'776);
    assert(__builtin_popcountll(heap) == 1);  // not __builtin_popcount
}
