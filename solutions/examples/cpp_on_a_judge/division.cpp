#include <cassert>

// Both are for m > 0, and agree with Python's % and //.
long long floor_mod(long long a, long long m) {
    return a % m < 0 ? a % m + m : a % m;
}

long long floor_div(long long a, long long m) {
    return a / m - (a % m < 0);
}

int main() {
    assert(-7 % 2 == -1 && floor_mod(-7, 2) == 1);
    assert(-7 / 2 == -3 && floor_div(-7, 2) == -4);
}
