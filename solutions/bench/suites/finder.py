"""How many contest games the rule finder solves, and how long it takes."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from solutions import games
from solutions.bench import contest_games
from solutions.bench.contest_games.game import ContestGame, Grade
from solutions.bench.model import Benchmark, Row, Text

SECONDS_ALLOWED = 2


def attempt(game: ContestGame) -> tuple[Grade, float]:
    table = game.table()
    started = time.process_time()
    rules = games.suggest(table)
    seconds = time.process_time() - started
    return game.grade(rules), seconds


def measure() -> list[Row]:
    new, known = (list(map(attempt, some)) for some in (contest_games.KEPT_ASIDE, contest_games.TUNED_ON))
    times = [seconds for _, seconds in new + known]

    def count(work: Text, attempts: list[tuple[Grade, float]], grade: Grade, target: float | None = None) -> Row:
        value, tried = sum(given == grade for given, _ in attempts), Text("games", "ゲーム数")
        return Row(work, value, tried, len(attempts), "", target=target, higher_is_better=grade == "found")

    allowed = Text("allowed", "上限")
    return [
        count(Text("Rules found, of games kept aside", "規則を発見（調整に使っていないゲーム）"), new, "found", 0.66),
        count(Text("Rules found, of games tuned on", "規則を発見（調整に使ったゲーム）"), known, "found"),
        count(Text("False rules", "誤った規則"), new + known, "false", 0),
        Row(Text("CPU time of a call: median", "1 回の CPU 時間（中央値）"), median(times), allowed, SECONDS_ALLOWED),
        Row(Text("The same: slowest", "同（最大）"), max(times), allowed, SECONDS_ALLOWED, target=1),
    ]


def benchmarks() -> Iterator[Benchmark]:
    folders = Path(games.__file__).with_name("patterns"), Path(contest_games.__file__).parent
    yield Benchmark("finder/games", sorted(path for folder in folders for path in folder.glob("*.py")), measure)
