"""The experiment toolkit, beside the few lines that a contestant would write without it."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from solutions import games
from solutions.bench import toolkit_work as work
from solutions.bench.model import Benchmark, Row, Text
from solutions.bench.timing import interleaved

HEAPS_TO_PROVE = 14_917  # for the octal game 0.356


def command(program: Callable[[int], object], size: int) -> list[str]:
    return [sys.executable, "-m", work.__name__, program.__name__, str(size)]


def measure_table() -> list[Row]:
    runs = [(work.table, 1000), (work.table_by_dict, 1000), (work.table, 316), (work.table, 0)]
    large, by_dict, small, idle = interleaved([command(*run) for run in runs])
    table = Text("Win/lose table, 10⁶ positions", "勝敗表（10⁶ 局面）")
    growth = Text("The same, start-up subtracted", "同上（起動分を除く）")
    tenth = Text("10⁵ positions", "10⁵ 局面")
    return [
        Row(table, large.seconds, Text("a dict memo", "dict によるメモ化"), by_dict.seconds, "s", large.megabytes, 2),
        Row(growth, large.seconds - idle.seconds, tenth, small.seconds - idle.seconds),
        Row(growth, large.megabytes - idle.megabytes, tenth, small.megabytes - idle.megabytes, "MB"),
    ]


def measure_octal() -> list[Row]:
    commands = [command(program, HEAPS_TO_PROVE) for program in (work.octal_period, work.octal_by_loop)]
    ours, loop = interleaved(commands, rounds=3)
    proof = Text(
        f"Prove the period of 0.356 ({HEAPS_TO_PROVE:,} heaps)", f"0.356 の周期の証明（山 {HEAPS_TO_PROVE:,} 個）"
    )
    return [Row(proof, ours.seconds, Text("a plain loop", "素朴なループ"), loop.seconds, "s", ours.megabytes, 1)]


def benchmarks() -> Iterator[Benchmark]:
    def sources(*modules: str) -> list[Path]:
        return [Path(work.__file__), *(Path(games.__file__).with_name(f"{module}.py") for module in modules)]

    yield Benchmark("toolkit/table", sources("solver", "search", "budget", "table"), measure_table)
    yield Benchmark("toolkit/octal", sources("heaps", "periods"), measure_octal)
