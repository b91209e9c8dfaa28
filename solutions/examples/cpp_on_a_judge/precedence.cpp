#include <cassert>

bool second_wins(long long a, long long b) {
    return (a ^ b) == 0;  // not a ^ b == 0
}

bool is_even(long long n) {
    return (n & 1) == 0;  // not n & 1 == 0
}

int main() {
    assert(!second_wins(1, 2) && second_wins(2, 2));
    assert(is_even(4) && !is_even(5));
}
