#include <cassert>
#include <cmath>

// The floor of the square root, for any long long n >= 0.
long long isqrt(long long n) {
    auto root = static_cast<long long>(std::sqrt(static_cast<double>(n)));
    while (root > 0 && root > n / root) root--;
    while (root + 1 <= n / (root + 1)) root++;
    return root;
}

int main() {
    long long n = 999'999'999'999'999'999;
    long long root = isqrt(n);  // not std::sqrt(n)
    assert(root == 999'999'999);
}
