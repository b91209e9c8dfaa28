"""What the page does to C++ before it compiles it, and when it gives no verdict. No compiler runs here."""

import pytest

from solutions.judge.browser.cpp.constants import relaxed
from solutions.judge.browser.cpp.doubts import Doubts, compile_doubt
from solutions.judge.browser.cpp.placing import placed
from solutions.judge.browser.cpp.widening import code_of, widened


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("long a; unsigned long int b;", "long long a; unsigned long long int b;"),
        ("vector<long>v; (long)x", "vector<long long>v; (long long)x"),
        ("1L << 40 | 0xFul | 1'000l", "1LL << 40 | 0xFULL | 1'000LL"),
        ('scanf("%ld %5lu", &a, &b); stol(s) < LONG_MAX', 'scanf("%lld %5llu", &a, &b); stoll(s) < LLONG_MAX'),
        ("#define int long\nlong x;", "#define int long long\nlong long x;"),
    ],
)
def test_long_gets_64_bits(source, expected):
    assert widened(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "long long a; long int long b; long double c; double long d;",
        "int along, long_run; 1LL; 1.0L; 1e9L;",
        'puts("long"); R"x(long)x"; \'"\'; // long\n/* long */',
        'printf("%lld %lf %%ld"); cout << "100% lose";',
        "vector<int> size(n); vector<int>size() const; cout << v.size(); n = v.size() >> 1;",
        'i < (int)v.size(); i < p.size().first; puts("i < v.size()"); // i < v.size()',
    ],
)
def test_all_else_is_left_alone(source):
    assert widened(source) == source


@pytest.mark.parametrize(
    ("code", "error", "is_doubtful"),
    [
        ("#include <atcoder/all>", "error: unknown type name 'dsu'", True),
        ("", "error: unknown type name 'dsu'", False),
        ("", "error: 'boost/multiprecision/cpp_int.hpp' file not found", True),
        ("", "error: 'iostrem' file not found", False),
        ("", "error: variable-sized object may not be initialized", True),
        ("#include <cstdio>\nmain() {}", "error: a type specifier is required for all declarations", True),
        ("int\nmain() { anser; }", "error: use of undeclared identifier 'anser'", False),
        ("", "error: character too large for enclosing character literal type", False),
        ("const int N = pow(10, 5);", "error: variable length array declaration not allowed at file scope", True),
        ("int n = pow(10, 5);", "error: variable length array declaration not allowed at file scope", False),
        ("int a[(int)sqrt(99)];", "error: variable length array declaration not allowed at file scope", True),
        ("const double E = 1e5; bitset<(int)E> b;", "error: argument is not a constant expression", True),
        ("const double E = 1e-9; int n; bitset<n> b;", "error: argument is not a constant expression", False),
        ("", "error: static assertion failed due to requirement 'sizeof(unsigned long) == 8'", True),
        ("", "error: static assertion failed due to requirement 'sizeof(int) == 8'", False),
        ("", "error: array is too large (2000000000 elements)", True),
        ("#include <atcoder/all>", "error: use of undeclared identifier 'anser'", False),
    ],
)
def test_only_a_difference_from_gcc_excuses_a_compile_error(code, error, is_doubtful):
    assert bool(compile_doubt(code, error)) == is_doubtful


def test_a_constant_that_only_gcc_can_compute_is_computed_at_the_start():
    source = "constexpr double PI = std::acos(-1); constexpr auto TAU = 2 * PI; constexpr int N = 5;"
    assert relaxed(source) == "const     double PI = std::acos(-1); const     auto TAU = 2 * PI; constexpr int N = 5;"
    own = "constexpr ll pow(ll a, int k) { return k ? a * pow(a, k - 1) : 1; } constexpr ll N = pow(2, 9), M = a.exp();"
    assert relaxed(own) == own


def test_a_feature_that_is_only_named_excuses_nothing():
    def doubt(source):
        return Doubts(code_of(source), "", has_narrow_long=False).about("thrown", "1\n", 0)

    assert doubt("try { f(); } catch (...) {}")
    assert not doubt("f(); // nothing to catch")
    assert doubt("thread worker(solve);")
    assert doubt("std::thread([] {}).join();")
    assert doubt("return (size_t)p.first << 32 | p.second;")
    assert not doubt("vector<ll> best(a.size(), 1LL << 60);")
    assert doubt("string s; ll at = s.find(c); if (at < 0 || t.find(c) == t.npos) stop();")
    assert not doubt("string s; auto it = seen.find(s); for (int i = n; i >= 0; i--) stop();")
    assert doubt("size_t best = -1;")
    assert doubt("size_t a; cin >> a; for (int i = 0; i < 60; i++) ones += a >> i & 1;")
    assert not doubt("size_t a; cin >> a; for (int i = 0; i < 30; i++) ones += a >> i & 1;")
    assert doubt("add_edge(read(), read());")
    assert not doubt("int u = read(), v = read(); pair edge{read(), read()}; max(a.size(), b.size());")
    assert not doubt("#include <thread>\nthread_local int threads;")


def test_large_arrays_of_zeros_get_addresses_and_nothing_else_changes():
    def array(name, size):
        return f"{name}:\n\t.skip\t{size}\n\t.size\t{name}, {size}\n"

    uses = '\ti32.const\t{}\n\ti64.store\t{}:p2align=2\n\t.int32\t{}\n\ti32.load\tsmall+4\n\t.asciz\t"big"\n\tcall\tf\n'
    assembly = (
        uses.format("big-8", "call+16", "big") + array("big", 100_000) + array("call", 409_600) + array("small", 8)
    )
    expected = uses.format(4088, 106_512, 4096) + array("big", 1) + array("call", 1) + array("small", 8)
    assert placed(assembly, 4096) == (expected, 516_096)
