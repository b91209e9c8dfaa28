"""The built pages: the weight of a first view, and Lighthouse's scores."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from statistics import median

from solutions.bench.browser import CHROMIUM_FLAGS, GzipHandler, serving
from solutions.bench.model import Benchmark, Row, Text, Unavailable
from solutions.bench.visiting import building, launching, require_chromium
from solutions.fingerprint import PACKAGE
from solutions.problems import slugs
from solutions.site.paths import DOCS

SAMPLES = {
    "": Text("Home", "ホーム"),
    "ja/problems/switches/": Text("A problem", "問題"),
    "learn/grundy/": Text("A chapter", "講座"),
    "ja/notebooks/table_to_theorem/": Text("A notebook", "ノートブック"),
}
RUNS = 3
BYTES_BUT_FONTS = """[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter(entry => !entry.name.endsWith(".woff2")).reduce((total, entry) => total + entry.encodedBodySize, 0)"""


def weights() -> list[Row]:
    kilobytes = []
    with launching() as browser, building() as site, serving(site, GzipHandler) as url:
        for path in (f"{prefix}problems/{slug}/" for slug in slugs() for prefix in ("", "ja/")):
            with browser.new_page() as tab:
                tab.goto(url + path, wait_until="networkidle")
                kilobytes.append(tab.evaluate(BYTES_BUT_FONTS) / 1000)
    figures = {
        Text("A problem's first view: median", "問題ページの初回転送量（中央値）"): median(kilobytes),
        Text("The same: the heaviest", "同（最大）"): max(kilobytes),
    }
    return [Row(work, size, Text("the budget", "上限"), 150, unit="KB", target=1) for work, size in figures.items()]


def audit(lighthouse: str, url: str) -> dict[str, float]:
    flags = " ".join(["--headless", "--no-sandbox", *CHROMIUM_FLAGS])
    command = [lighthouse, url, "--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    environment = os.environ | {"CHROME_PATH": require_chromium()}
    report = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
    return {name: round(category["score"] * 100) for name, category in report["categories"].items()}


def scores() -> list[Row]:
    if not (lighthouse := shutil.which("lighthouse")):
        raise Unavailable("install Lighthouse: npm install --global lighthouse@12")
    rows = []
    with building() as site, serving(site, GzipHandler) as url:
        for path, page in SAMPLES.items():
            runs = [audit(lighthouse, url + path) for _ in range(RUNS)]
            speed = median([run.pop("performance") for run in runs])
            others = min(score for run in runs for score in run.values())
            for work, score, target in (
                (Text(f"{page.en}: performance", f"{page.ja}：パフォーマンス"), speed, 0.95),
                (Text(f"{page.en}: the lowest of the other three", f"{page.ja}：ほかの 3 項目の最低点"), others, 1),
            ):
                rows.append(Row(work, score, Text("full marks", "満点"), 100, "", target=target, higher_is_better=True))
    return rows


def benchmarks() -> Iterator[Benchmark]:
    patterns = ("overrides/*", "assets/css/*", "assets/js/**/*.js")
    sources = [*(path for pattern in patterns for path in DOCS.glob(pattern)), *(PACKAGE / "site").rglob("*.py")]
    yield Benchmark("pages/weight", sources, weights)
    yield Benchmark("pages/lighthouse", sources, scores)
