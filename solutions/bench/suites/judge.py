"""How long a reader waits for a verdict, in the terminal and on the page."""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from solutions.bench.browser import serving
from solutions.bench.model import Benchmark, Row, Text
from solutions.bench.timing import interleaved
from solutions.bench.visiting import SENTE, building, launching
from solutions.problems import load
from solutions.site.checks.native import PLAIN, executable
from solutions.site.paths import PACKAGE

SLUG = "harlequin"
STARTS = 300
BARE_STARTS = f"import subprocess, sys\nfor _ in range({STARTS}): subprocess.run([sys.executable, '-c', ''])"
ANY_VERDICT = "import subprocess, sys; sys.exit(subprocess.run(sys.argv[1:]).returncode not in (0, 1))"
TOTAL_PARITY_IN_CPP = """#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto& x : a) cin >> x;
    cout << (accumulate(a.begin(), a.end(), 0LL) % 2 ? "first" : "second") << endl;
}"""
# Timed inside the page, from the click until the result is shown.
PRESS = """button => new Promise(done => {
  const start = performance.now();
  const result = document.querySelector(".py-result");
  new MutationObserver(() => done((performance.now() - start) / 1000)).observe(result, { childList: true });
  button.click();
})"""


def in_the_terminal() -> Iterator[Row]:
    problem, judge = load(SLUG), [*SENTE, "judge", SLUG]
    in_python, in_cpp = problem.solutions
    works = {
        Text("Terminal: AC for Harlequin's Python", "ターミナル：Harlequin の Python の解答が AC になるまで"): [str(in_python.path)],
        Text("Terminal: AC for its C++, once compiled", "ターミナル：コンパイル済みの C++ の解答が AC になるまで"): [str(executable(in_cpp.source, PLAIN))],
        Text("Terminal: the counterexample to total parity", "ターミナル：合計の偶奇の解法に反例が出るまで"): [str(problem.attempts["total_parity"].path)],
    }  # fmt: skip
    commands = [[sys.executable, "-c", ANY_VERDICT, *judge, *program] for program in works.values()]
    *times, floor = interleaved([*commands, [sys.executable, "-c", BARE_STARTS]], rounds=3)
    peer = Text(f"starting Python {STARTS} times", f"Python を {STARTS} 回起動")
    for index, (work, took) in enumerate(zip(works, times, strict=True)):
        yield Row(work, took.seconds, peer, floor.seconds, target=None if index else 1)


def refuted_with_gcc() -> float:
    with TemporaryDirectory() as folder:
        (file := Path(folder, "main.cpp")).write_text(TOTAL_PARITY_IN_CPP, encoding="utf-8")
        return interleaved([[sys.executable, "-c", ANY_VERDICT, *SENTE, "judge", SLUG, str(file)]], rounds=3)[0].seconds


def on_the_page() -> list[Row]:
    with launching() as browser, building(f"problems/{SLUG},lab.md") as site, serving(site) as url:
        tab = browser.new_page()
        tab.goto(f"{url}problems/{SLUG}/#judge")
        panel = tab.locator("[data-widget=judge]")
        editor = panel.locator(".py-editor textarea")

        def press(name: str) -> float:
            return float(panel.get_by_role("button", name=name, exact=True).evaluate(PRESS))

        def refute() -> float:
            seconds = press("Judge")
            if (shown := panel.locator(".py-text").first.text_content()) != "2\n1\n1":
                raise RuntimeError(f"the page's judge gave the counterexample {shown!r}")
            return seconds

        editor.fill(load(SLUG).attempts["total_parity"].source)
        press("Run")  # This loads Python.
        rounds = [(press("Run"), refute()) for _ in range(5)]
        panel.get_by_role("radio", name="C++").check()
        press("Run")  # This loads the compiler.
        editor.fill(TOTAL_PARITY_IN_CPP)
        in_cpp = median(refute() for _ in range(3))
    work = Text(
        "Page: the counterexample to total parity, first time", "ページ：合計の偶奇の解法に反例が出るまで（初回）"
    )
    work_in_cpp = Text("Page: the same in C++, with compiling", "ページ：同じ解法の C++（コンパイルを含む）")
    return [
        Row(work, rounds[0][1], Text("one run on the example", "入力例で 1 回実行"), median(run for run, _ in rounds)),
        Row(work_in_cpp, in_cpp, Text("the terminal, with g++", "ターミナル（g++）"), refuted_with_gcc(), target=3),
    ]


def benchmarks() -> Iterator[Benchmark]:
    shared = [*(PACKAGE / "judge").glob("*.py"), load(SLUG).folder / "rules.py"]
    yield Benchmark(
        "judge/terminal", [*shared, *(PACKAGE / "judge" / "terminal").glob("*.py")], lambda: list(in_the_terminal())
    )
    yield Benchmark("judge/page", [*shared, *(PACKAGE / "judge" / "browser").rglob("*.py")], on_the_page)
