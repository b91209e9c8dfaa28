// Programs use this header to ask for a larger stack. Here they may ask, and nothing changes.
#pragma once

using rlim_t = unsigned long long;
struct rlimit {
    rlim_t rlim_cur, rlim_max;
};
constexpr int RLIMIT_STACK = 3;
constexpr rlim_t RLIM_INFINITY = ~0ULL;

inline int getrlimit(int, rlimit* limit) {
    *limit = {RLIM_INFINITY, RLIM_INFINITY};
    return 0;
}

inline int setrlimit(int, const rlimit*) {
    return 0;
}
