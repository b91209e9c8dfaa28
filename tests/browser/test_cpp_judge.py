"""C++ in the page, in Chromium. Most tests share one tab, and so one compiler."""

import json

import pytest

from solutions.problems import load
from tests.browser.cpp_programs import BODY_LINE, TOTAL_PARITY, descent, harlequin
from tests.browser.python_panel import UNDECIDED, Panel, own_tab

COMMAND = "sente judge harlequin main.cpp"
TEMPLATE = """#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2")
#include <bits/stdc++.h>
#include <atcoder/all>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace atcoder;
using namespace __gnu_pbds;
using mint = modint998244353;
#ifndef ONLINE_JUDGE
#include "debug.hpp"
#endif
constexpr long double PI = acosl(-1), TAU = 2 * PI;
const int HUGE = 1e9, PAGE_SIZE = 4;
struct Pile { int size() const { return 1; } };
constexpr int steps() { int sum = 0; for (int i = 0; i < 600000; i++) sum ^= 1; return sum; }
#define rep(i, n) for (register int i = 0; i < (n); i++)"""
AS_ON_A_JUDGE = [
    "__gcd(12, 18) == 6 && max(__lg(1024LL), 1LL) == 10 && __lg((__int128)1 << 99) == 99",
    "(long long)((__int128)n * 4000000000000000000LL / 4000000000000000000LL) == n",
    "sizeof(long) == 8 && (1L << 40) / LONG_MAX == 0 && __builtin_popcountl(~0UL) == 64",
    'stol("5000000000") == 5000000000 && format("{}", 1.5) == "1.5"',
    '[] { char s[40]; sprintf(s, "%ld %.1Lf", 1L << 40, 2.5L); return s == "1099511627776 2.5"s; }()',
    "[&] { volatile int a[1 << 22]; a[n] = n; return a[n] == n; }()",
    "[&] { static long long a[50'000'000]; static int b[5'000'000] = {1}; a[n] = b[0]; return a[n] + a[n - 1] + b[n] == 1; }()",
    "abs((__int128)-n) == (uint)n",
    "lrintl(5e9) == 5e9 && ldiv(5000000000, 1).quot == 5e9",
    "[] { vector<int> v(2), *p = &v; long long y = -1; return y > v.size() && p->size() < y && y >= size(v); }()",
    "[] { string s; Pile p; return 5000000000 < s.length() - 1 && -1 < p.size() && -1 < (int)s.size(); }()",
    "[] { try { return true; } catch (...) { return false; } }()",
    "mt19937(chrono::steady_clock::now().time_since_epoch().count())() >= 0 && clock() >= 0",
    "mt19937()() << 32 == 3499211612ULL << 32 && minstd_rand()() << 32 >> 32 == 48271",
    "[] { int best = 1e18; ptrdiff_t far = 1e12; return best == INT_MAX && far == 1e12; }()",
    "abs(TAU - 6.283185307179586) < 1e-12 && array<int, steps() + 1>().size() == 1",
    "[] { timeval now; return !gettimeofday(&now, nullptr) && !write(1, &now, 0); }()",
]


@pytest.fixture(scope="module")
def judge(browser, site_url):
    with own_tab(browser, site_url) as tab:
        yield Panel.open(tab, "problems/harlequin/", "judge").choose("C++")


def run(judge, code, text="3\n1\n2\n2\n"):
    judge.root.locator(".py-input").fill(text)
    return judge.press("Run", code).partition(":")[0]


@pytest.mark.smoke
def test_a_wrong_program_gets_its_smallest_counterexample(judge):
    assert judge.press("Judge", TOTAL_PARITY) == "WA: Wrong answer"
    assert judge.blocks() == ["2\n1\n1", "first", "second"]
    assert "long" in judge.root.locator(".token.keyword").all_text_contents()


def test_a_contest_template_behaves_as_on_a_judge(judge):
    checks = "\n".join(f"assert(({each}));" for each in AS_ON_A_JUDGE)
    assert judge.press("Judge", "\ufeff" + harlequin(checks, includes=TEMPLATE)) == "AC: Accepted", judge.text()


def test_a_program_with_its_own_includes_may_use_the_library_s_other_names(judge):
    own_names = "int rank, regex; int f() { return regex; }"
    assert run(judge, harlequin(top=own_names, includes="#include <iostream>")) == "AC", judge.text()


def test_a_slip_in_a_template_counts_only_where_it_is_used(judge):
    library = "template <class T> struct Box { T item{}; T unused() { return this->iten; } };"
    assert run(judge, harlequin("Box<int> box;", library)) == "AC", judge.text()
    assert run(judge, harlequin("Box<int>().unused();", library)) == "CE"


def test_int64_t_is_the_type_of_a_distance_and_long_long_is_not(judge):
    farthest = "vector<int> v(n); ll best = 0; best = max(best, v.end() - v.begin()); assert(best == n);"
    assert run(judge, harlequin(farthest, "using ll = int64_t;")) == "AC", judge.text()
    assert run(judge, harlequin(f"{farthest} assert(best << 40);", "using ll = int64_t;")) == UNDECIDED
    assert run(judge, harlequin(farthest, "using ll = int64_t; constexpr ll INF = 1e18;")) == UNDECIDED
    assert run(judge, harlequin(f"{farthest}\nbest = missing;", "using ll = int64_t;")) == "CE"
    assert "ptrdiff_t" not in judge.text()
    assert run(judge, harlequin(farthest, "using ll = long long;")) == "CE"


def test_a_negative_number_is_not_less_than_a_size(judge):
    assert run(judge, harlequin("long long best = -1; string s; assert(best < s.size());")) == "RE", judge.text()


def test_a_hash_function_does_not_excuse_a_wrong_answer(judge):
    mixer = "struct Mix { size_t operator()(uint64_t x) const { return x * 0x9e3779b97f4a7c15; } };"
    assert run(judge, harlequin('unordered_set<int, Mix> seen{n}; puts("draw");', mixer)) == "WA", judge.text()


def test_a_compile_error_points_at_the_readers_line(judge):
    assert run(judge, harlequin("long 答え = missing; sort(n, n);")) == "CE"
    assert f"main.cpp:{BODY_LINE}:" in judge.blocks()[0]
    assert "long 答え = missing;" in judge.blocks()[0]
    assert "long long" not in judge.blocks()[0]
    assert run(judge, "int mian() { return 0; }") == "CE"


@pytest.mark.parametrize(
    ("body", "verdict", "cause"),
    [
        ("while (n) {}", "TLE", COMMAND),
        ('while (true) puts("yyyyyyyy");', "OLE", "far more"),
        ("static vector<vector<int>> all; while (true) all.emplace_back(1 << 24, n);", "MLE", "1024 MB"),
        ("n /= n - 3;", "RE", "divided by zero"),
        ("assert(n < 3);", "RE", "n < 3"),
        ("n = vector<int>(n).at(n);", "RE", "exception"),
        ("throw 1;", "RE", "exception"),
        ("static int a[9]; n = ((volatile int*)a)[n * 200000000];", "RE", "not its own"),
        ("return 3;", "RE", "status 3"),
    ],
)
def test_a_runaway_program_gets_its_verdict(judge, body, verdict, cause):
    assert run(judge, harlequin(body)) == verdict, judge.text()
    assert cause in judge.text()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("try { throw n; } catch (int) {}", "cannot be caught"),
        ("size_t big = n; big *= 2000000000; if (big / 2000000000 != n) return 1;", f"line {BODY_LINE}"),
        ("string s; size_t big = n; big *= 2000000000; if (n > s.size() && big < 6e9) return 1;", f"line {BODY_LINE}"),
        (
            "int k = 0; auto next = [&] { return ++k; }; if (minus<int>()(next(), next()) < 0) return 1;",
            "from the left",
        ),
        ("string s; long long at = s.find('b'); if (at != -1) return 1;", "32 bits"),
        ("vector<int> v(100000); if ((v.end() - v.begin()) * count(v.begin(), v.end(), 0) < 5e9) return 1;", "32 bits"),
        ("static int a[20000][20000]; cin >> a[n][n];", "do not fit"),
        ("dsu d(n);", "AtCoder Library"),
        ("gp_hash_table<int, int> table;", "pb_ds"),
        ("bitset<9> b; b._Find_first();", "g++"),
        ("array<int, 1> a; int* first = a.begin();", "g++"),
        ("const int N = pow(10, 3); bitset<N> b;", "Write that constant as a number"),
        ("if (vector<int>(n).size() << 40 != 3ULL << 40) return 1;", "32 bits"),
    ],
)
def test_a_limit_of_the_browser_gets_no_verdict(judge, body, cause):
    program = harlequin(body, includes=TEMPLATE)
    line = str(BODY_LINE + TEMPLATE.count("\n"))
    assert run(judge, program) == UNDECIDED, judge.text()
    assert cause.replace(str(BODY_LINE), line) in judge.text()
    assert COMMAND in judge.text()


def test_too_deep_a_recursion_says_what_did_pass_and_hides_no_wrong_answer(judge):
    assert judge.press("Judge", harlequin(descent(10**6))) == UNDECIDED
    assert "browser's stack" in judge.text()
    assert "It did pass: examples 1, tiny inputs" in judge.text()
    assert COMMAND in judge.text()
    judge.check_layout()
    assert judge.press("Judge", harlequin(descent(10**6)).replace("a % 2", "a % 2 && a < 999")).startswith("WA")


def test_an_interactive_problem_in_japanese_with_the_compiler_from_the_cache(judge):
    tab, solution = judge.root.page.context.new_page(), load("yamanote_line").solutions[1].source
    run(judge, harlequin())
    tab.context.route("**/compiler/*.bin", lambda route: route.abort())
    other = Panel.open(tab, "ja/problems/yamanote_line/", "judge")
    assert other.press("ジャッジ", solution) == "AC: 正解"
    unflushed = '#include <cstdio>\nint main() { int n; scanf("%d", &n); puts("1"); scanf("%d", &n); }'
    assert other.press("ジャッジ", unflushed).startswith("TLE")
    assert "flush" in other.text()
    tab.context.unroute("**/compiler/*.bin")
    tab.close()


def test_the_lab_after_a_failed_and_a_stopped_download(tab):
    Panel.open(tab, "lab/", "lab")
    stress = Panel.open(tab, None, "stress").choose("C++")
    program = '#include <iostream>\nint main() { int n; std::cin >> n; std::cout << (n % 7 ? "First" : "Second"); }'
    tab.context.route("**/compiler/*.bin", lambda route: route.fulfill(body="not a compiler"))
    assert stress.press("Stress test", program) == "Error."
    assert "The compiler could not be loaded" in stress.text()
    tab.context.unroute("**/compiler/*.bin")
    stress.button("Stress test").click()
    stress.status.get_by_text("the compiler").wait_for()
    assert stress.press("Stop") == "Stopped."
    assert stress.press("Stress test") == "WA: Wrong answer"
    assert stress.blocks() == ["2", "Second", "First"]


def test_compiling_for_too_long_gets_no_verdict(tab):
    tab.clock.install()
    judge = Panel.open(tab, "problems/harlequin/", "judge").choose("C++")
    judge.editor.fill(harlequin('regex_match(format("{}", n), regex("1"));'))
    judge.button("Run").click()
    judge.status.get_by_text("Compiling").wait_for()
    tab.clock.fast_forward("02:01")
    assert judge.wait() == UNDECIDED
    assert "more than 120 s" in judge.text()
    assert COMMAND in judge.text()


def test_each_language_has_its_draft_and_the_size_is_said_before_any_download(tab):
    requested = []
    tab.context.on("request", lambda request: requested.append(request.url))
    judge = Panel.open(tab, "problems/harlequin/", "judge")
    judge.editor.fill("print(1)")
    judge.choose("C++").editor.fill("int main() {}")
    judge.root.get_by_text("downloads the compiler (").wait_for()
    judge = Panel.open(tab, "ja/problems/harlequin/", "judge")
    assert judge.editor.input_value() == "int main() {}"
    assert judge.choose("Python").editor.input_value() == "print(1)"
    assert not [url for url in requested if url.endswith(".bin") or "clang" in url]


def test_the_compiler_is_at_most_45_mb_as_it_is_stored(site):
    folders = [site / "assets" / name for name in ("compiler", "vendor/clang", "vendor/wasi")]
    stored = sum(file.stat().st_size for folder in folders for file in folder.iterdir())
    announced = sum(each["bytes"] for each in json.loads((folders[0] / "manifest.json").read_bytes()).values())
    assert 0.95 * stored < announced <= stored <= 45e6
