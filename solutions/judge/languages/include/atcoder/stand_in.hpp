// Stands in for the AtCoder Library, so that a template compiles if it only names it.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <iostream>
#include <numeric>
#include <queue>
#include <string>
#include <vector>

namespace atcoder {
template <int Modulus>
struct static_modint;
template <int Id>
struct dynamic_modint;
using modint998244353 = static_modint<998244353>;
using modint1000000007 = static_modint<1000000007>;
using modint = dynamic_modint<-1>;
}  // namespace atcoder
