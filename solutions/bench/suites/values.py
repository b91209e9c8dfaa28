"""Game values beside two other engines. Each measurement is a fresh process, so no engine starts with a warm memo."""

import sys
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from solutions.bench.model import Benchmark, MissingTool, Row, Text
from solutions.bench.timing import Usage, run_once
from solutions.games.language import tr
from solutions.site.paths import PACKAGE

ROUNDS = 5
CAP_SECONDS = 20


class Engine(NamedTuple):
    """Python source for each thing that an engine is asked to do."""

    imports: str
    board: str
    switches: str
    left_stop: str


SENTE = Engine(
    f"sys.path.insert(0, {str(PACKAGE.parent)!r}); from solutions.games import domineering, parse",
    "domineering(rows, cols)",
    "reduce(operator.add, map(parse, switches))",
    "game.stops[0]",
)
CGT_PY = Engine(
    "from cgt_py import CanonicalForm, Domineering",
    "Domineering('|'.join(['.' * cols] * rows)).canonical_form",
    "reduce(operator.add, map(CanonicalForm, switches))",
    "game.left_stop",
)
PYCGT = Engine(
    "import pycgt; from pycgt.rulesets import domineering",
    "domineering.rectangle(rows, cols)",
    "reduce(operator.add, map(pycgt.parse, switches))",
    "pycgt.left_stop(game)",
)

# Imports are not timed: cgt-py's would outweigh its work. Past the cap, the report stays empty.
PROGRAM = """
import operator, os, signal, sys, time
from functools import reduce
{engine.imports}
{work.data}
report = open(sys.argv[1], "w")
signal.signal(signal.SIGPROF, lambda *_: os._exit(0))
signal.setitimer(signal.ITIMER_PROF, {cap})
start = time.process_time()
game = {expression}
seconds = time.process_time() - start
signal.setitimer(signal.ITIMER_PROF, 0)
assert float({engine.left_stop}) == {work.left_stop}, "the engine gave a wrong value"
print(seconds, file=report, flush=True)
"""


class Work(NamedTuple):
    name: Text
    kind: str
    data: str
    left_stop: int
    target: float


WORKS = {
    "domineering_4x5": Work(Text("Domineering 4×5", "ドミナリング 4×5"), "board", "rows, cols = 4, 5", 1, 2),
    "domineering_5x5": Work(Text("Domineering 5×5", "ドミナリング 5×5"), "board", "rows, cols = 5, 5", 0, 2),
    "switches": Work(
        Text("±1 + ±2 + … + ±12", "±1 + ±2 + … + ±12"),
        "switches",
        "switches = ['{%d|%d}' % (n, -n) for n in range(1, 13)]",
        6,
        1,
    ),
}


def measure_once(engine: Engine, work: Work, cap: float = 0) -> Usage | None:
    """The CPU time of the work alone and the memory of the whole process, or None past a cap in seconds."""
    program = PROGRAM.format(engine=engine, work=work, expression=getattr(engine, work.kind), cap=cap)
    with TemporaryDirectory() as folder:
        report = Path(folder, "seconds")
        usage = run_once([sys.executable, "-I", "-c", program, str(report)])
        seconds = report.read_text()
    return Usage(float(seconds), usage.megabytes) if seconds else None


def measure(work: Work) -> list[Row]:
    missing = [name for name in ("cgt_py", "anywidget", "pycgt") if find_spec(name) is None]
    if missing:
        names, command = ", ".join(missing), "pip install -e '.[peers]'"
        raise MissingTool(
            tr(f"{names} not found: run {command}", f"{names} がありません。{command} を実行してください")
        )
    rounds = [(measure_once(SENTE, work), measure_once(CGT_PY, work)) for _ in range(ROUNDS)]
    ours, theirs = ([usage for usage in column if usage] for column in zip(*rounds, strict=True))
    seconds, megabytes = median(usage.seconds for usage in ours), max(usage.megabytes for usage in ours)
    rust = median(usage.seconds for usage in theirs)
    python = measure_once(PYCGT, work, CAP_SECONDS)
    python_name = Text("pycgt", "pycgt") if python else Text("pycgt, stopped unfinished", "pycgt（途中で打ち切り）")
    return [
        Row(work.name, seconds, Text("cgt-py", "cgt-py"), rust, megabytes=megabytes, target=work.target),
        Row(work.name, seconds, python_name, python.seconds if python else CAP_SECONDS),
    ]


def benchmarks() -> Iterator[Benchmark]:
    sources = [Path(__file__), *sorted((PACKAGE / "games" / "values").glob("*.py"))]
    for key, work in WORKS.items():
        yield Benchmark(f"values/{key}", sources, partial(measure, work))
