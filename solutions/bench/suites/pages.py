"""Lighthouse's scores for the built pages."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from statistics import median

from solutions.bench.browser import CHROMIUM_FLAGS, GzipHandler, serving
from solutions.bench.model import Benchmark, MissingTool, Row, Text
from solutions.bench.visiting import building, require_chromium
from solutions.site.paths import DOCS, PACKAGE

SAMPLES = {
    "": Text("Home", "ホーム"),
    "ja/problems/switches/": Text("A problem", "問題"),
    "learn/grundy/": Text("A chapter", "講座"),
    "ja/notebooks/table_to_theorem/": Text("A notebook", "ノートブック"),
}
RUNS = 3


def audit(lighthouse: str, url: str) -> dict[str, float]:
    flags = " ".join(["--headless", "--no-sandbox", *CHROMIUM_FLAGS])
    command = [lighthouse, url, "--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    environment = os.environ | {"CHROME_PATH": require_chromium()}
    report = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
    return {name: round(category["score"] * 100) for name, category in report["categories"].items()}


def scores() -> list[Row]:
    if not (lighthouse := shutil.which("lighthouse")):
        raise MissingTool("install Lighthouse: npm install --global lighthouse@12")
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
    sources = [*(path for pattern in patterns for path in DOCS.glob(pattern)), *(PACKAGE / "site").glob("templates/*")]
    yield Benchmark("pages/lighthouse", sources, scores)
