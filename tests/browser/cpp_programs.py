"""Submissions to Harlequin in C++, for the tests of both browsers."""

from solutions.bench.suites.judge import TOTAL_PARITY_IN_CPP as TOTAL_PARITY

__all__ = ["BODY_LINE", "TOTAL_PARITY", "descent", "harlequin"]
BODY_LINE = 4


def harlequin(body="", top="", includes="#include <bits/stdc++.h>"):
    """Right, unless `body` spoils it. That runs once `n` has been read."""
    return f"""{includes}
using namespace std; {top}
int main() {{ int n; cin >> n;
{body}
    bool odd = false;
    for (int i = 0; i < n; i++) {{ int a; cin >> a; odd |= a % 2; }}
    cout << (odd ? "first" : "second") << endl;
}}
"""


def descent(depth):
    """A recursion that no compiler turns into a loop."""
    return (
        "function<int(int)> f = [&](int k) { return k ? f(k - 1) % 7 + 1 : 0; };"
        f" if (f(n > 2 ? {depth} : 1) < 0) return 1;"
    )
