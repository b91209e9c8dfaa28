"""How long a move takes to be answered and painted, beside one frame of a 60 Hz screen."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory

from solutions.bench.browser import serving
from solutions.bench.model import Benchmark, Row, Text
from solutions.bench.visiting import launching
from solutions.games.language import language
from solutions.problems import FOLDER, slugs
from solutions.problems.kit.play import starts_of
from solutions.site.paths import DOCS, PACKAGE
from solutions.site.play.game_file import game_file
from solutions.site.play.panel import panel

ASSETS = DOCS / "assets"
FRAME_MS = 1000 / 60
# The click is made as a frame begins, and a message posted then arrives once that frame has been painted.
TIME_MOVES = """async () => {
    const times = [];
    while (times.length < 30) {
        await new Promise(requestAnimationFrame);
        const move = document.querySelector(".play-move");
        const began = performance.now();
        (move ?? document.querySelector(".play-restart")).click();
        const { port1, port2 } = new MessageChannel();
        await new Promise((painted) => { port1.onmessage = painted; port2.postMessage(0); });
        if (move) times.push(performance.now() - began);
    }
    return times;
}"""


@contextmanager
def serving_games(games: Mapping[str, str]) -> Iterator[str]:
    """Serve each `game_file` alone on a page, NAME.html, with the site's scripts and style sheets."""
    sheets = "".join(f'<link rel="stylesheet" href="css/{sheet.name}">' for sheet in sorted(ASSETS.glob("css/*.css")))
    head = f'<meta charset="utf-8">{sheets}<script type="module" src="js/main.js"></script>'
    with TemporaryDirectory() as name:
        folder = Path(copytree(ASSETS, Path(name, "site")))
        for title, game in games.items():
            body = f"<body>{panel(game, f'{title}.json')}"
            (folder / f"{title}.html").write_text(f'<!doctype html><html lang="{language()}">{head}{body}', "utf-8")
            (folder / f"{title}.json").write_text(game, "utf-8")
        with serving(folder) as url:
            yield url


def measure() -> list[Row]:
    games = {slug: game_file(starts) for slug in slugs() if (starts := starts_of(slug))}
    times: list[float] = []
    with launching() as browser, serving_games(games) as url:
        tab = browser.new_page()
        for slug in games:
            tab.goto(f"{url}{slug}.html")
            tab.wait_for_selector(".play-move")
            times += tab.evaluate(TIME_MOVES)
    frame = Text("one frame at 60 Hz", "60 Hz の 1 フレーム")
    figures = {
        Text("A move, answered and painted: median", "着手から応手の描画まで（中央値）"): median(times),
        Text("The same: 99th percentile", "同（99 パーセンタイル）"): sorted(times)[len(times) * 99 // 100],
    }
    return [Row(work, value, frame, FRAME_MS, unit="ms", target=2) for work, value in figures.items()]


def benchmarks() -> Iterator[Benchmark]:
    sources = [*ASSETS.glob("js/play/*.js"), ASSETS / "css" / "play.css", *FOLDER.glob("*/board.py")]
    sources += [*FOLDER.glob("kit/boards/*.py"), PACKAGE / "site" / "templates" / "play.html"]
    yield Benchmark("play/move", sorted(sources), measure)
