// Stands in for GCC's header of this name, which Apple's compiler lacks.
#pragma once

#include <sys/types.h>

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __has_include(<bit>)
#include <bit>
#endif
#if __has_include(<compare>)
#include <compare>
#endif
#if __has_include(<concepts>)
#include <concepts>
#endif
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<numbers>)
#include <numbers>
#endif
#if __has_include(<print>)
#include <print>
#endif
#if __has_include(<ranges>)
#include <ranges>
#endif
#if __has_include(<span>)
#include <span>
#endif

namespace std {
template <class T>
constexpr T euclid_gcd(T a, T b) {
    return b == 0 ? a : euclid_gcd<T>(b, a % b);
}

template <class T>
constexpr T floor_log2(T n) {
    if constexpr (sizeof(T) > 8) {
        if (n >> 64) return 127 - __builtin_clzll(n >> 64);
    }
    return 63 - __builtin_clzll(n);
}

#ifdef __SIZEOF_INT128__
template <class T, enable_if_t<is_same_v<T, __int128>, int> = 0>
constexpr T abs(T n) {
    return n < 0 ? -n : n;
}
#endif
}  // namespace std

// Macros, because libc++ has a __gcd of its own that refuses signed numbers.
#define __gcd euclid_gcd
#define __lg floor_log2

// Names that are free under GCC on Linux, but that other C libraries take.
#undef ARG_MAX
#undef HUGE
#undef PAGESIZE
#undef PAGE_SIZE
