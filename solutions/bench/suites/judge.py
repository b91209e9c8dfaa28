"""How long a reader waits for a verdict, in the terminal and on the page."""

import sys
from collections.abc import Iterator
from statistics import median

from solutions.bench.browser import serving
from solutions.bench.model import Benchmark, Row, Text
from solutions.bench.timing import interleaved
from solutions.bench.visiting import SENTE, building, launching
from solutions.fingerprint import PACKAGE
from solutions.judge.core import FULL
from solutions.problems import load

SLUG = "harlequin"
BARE_STARTS = "import subprocess, sys\nfor _ in range({}): subprocess.run([sys.executable, '-c', ''])"
# Timed inside the page, from the click until the result is shown.
PRESS = """button => new Promise(done => {
  const start = performance.now();
  const result = document.querySelector(".py-result");
  new MutationObserver(() => done((performance.now() - start) / 1000)).observe(result, { childList: true });
  button.click();
})"""


def in_the_terminal() -> list[Row]:
    runs = FULL.tiny_runs + FULL.random_runs
    judging = [*SENTE, "judge", SLUG, str(load(SLUG).solution)]
    ours, floor = interleaved([judging, [sys.executable, "-c", BARE_STARTS.format(runs)]], rounds=3)
    work = Text("Terminal: AC for Harlequin's solution", "ターミナル：Harlequin の解答が AC になるまで")
    return [Row(work, ours.seconds, Text(f"starting Python {runs} times", f"Python を {runs} 回起動"), floor.seconds)]


def on_the_page() -> list[Row]:
    with launching() as browser, building(f"problems/{SLUG}") as site, serving(site) as url:
        tab = browser.new_page()
        tab.goto(f"{url}problems/{SLUG}/#judge")
        panel = tab.locator("[data-widget=judge]")
        panel.locator(".py-editor textarea").fill(load(SLUG).attempt("total_parity").read_text(encoding="utf-8"))

        def press(name: str) -> float:
            return float(panel.get_by_role("button", name=name, exact=True).evaluate(PRESS))

        press("Run")  # This loads Python.
        rounds = [(press("Run"), press("Judge")) for _ in range(5)]
        if (shown := panel.locator(".py-text").first.text_content()) != "2\n1\n1":
            raise RuntimeError(f"the page's judge gave the counterexample {shown!r}")
    work = Text(
        "Page: the counterexample to total parity, first time", "ページ：合計の偶奇の解法に反例が出るまで（初回）"
    )
    return [
        Row(work, rounds[0][1], Text("one run on the example", "入力例で 1 回実行"), median(run for run, _ in rounds))
    ]


def benchmarks() -> Iterator[Benchmark]:
    shared = [*(PACKAGE / "judge").glob("*.py"), load(SLUG).folder / "rules.py"]
    yield Benchmark("judge/terminal", shared, in_the_terminal)
    yield Benchmark("judge/page", [*shared, *(PACKAGE / "judge" / "browser").glob("*.py")], on_the_page)
