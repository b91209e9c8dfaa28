"""Each solution on its largest inputs, beside a program that only reads and parses them."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from solutions.bench.model import Benchmark, Row, Text
from solutions.bench.timing import interleaved
from solutions.fingerprint import PROBLEMS
from solutions.problems import Problem, all_problems

MEMORY_LIMIT_MB = 256
ONE_PASS_RATIO = 3
PATIENCE_S = 10
CLOSE_ROUNDS = 21  # Two right programs may differ by little more than a shared machine's noise.
FLOOR = Text("reading the input", "入力を読むだけ")
READ_WORDS = "import sys; sys.stdin.buffer.read().split()"
READ_INTEGERS = "import sys; list(map(int, sys.stdin.buffer.read().split()))"


def timed_attempts(problem: Problem) -> list[str]:
    return [name for name, attempt in problem.spec.attempts.items() if attempt.verdict in ("AC", "slow")]


def measure_input(problem: Problem, shape: str, file: Path) -> Iterator[Row]:
    text = problem.write(problem.largest_cases(shape))
    file.write_text(text)
    floor_code = READ_WORDS if re.search(r"[^\d\s-]|-(?!\d)", text) else READ_INTEGERS
    work, solution = Text(shape, shape), str(problem.solution)
    for name, python in (("CPython", sys.executable), ("PyPy", shutil.which("pypy3"))):
        if python:
            ours, floor = interleaved([[python, "-I", solution], [python, "-I", "-c", floor_code]], file)
            yield Row(work, ours.seconds, FLOOR, floor.seconds, megabytes=ours.megabytes, series=name)
    for name in timed_attempts(problem):
        rounds = 1 if problem.spec.attempts[name].verdict == "slow" else CLOSE_ROUNDS
        commands = [[sys.executable, "-I", program] for program in (str(problem.attempt(name)), solution)]
        other, ours = interleaved(commands, file, rounds, PATIENCE_S)
        yield Row(
            work, other.seconds, Text("the solution", "解答"), ours.seconds, megabytes=other.megabytes, series=name
        )


def measure(problem: Problem) -> list[Row]:
    with TemporaryDirectory() as folder:
        return [row for shape in problem.rules.LARGEST for row in measure_input(problem, shape, Path(folder, "input"))]


def benchmark_of(problem: Problem) -> Benchmark:
    generators = [PROBLEMS / "kit" / name for name in ("generators.py", "trees.py")]
    programs = [problem.solution, *map(problem.attempt, timed_attempts(problem))]
    sources = [*programs, problem.folder / "rules.py", *generators]
    return Benchmark(f"solutions/{problem.slug}", sources, lambda: measure(problem))


def benchmarks() -> Iterator[Benchmark]:
    return map(benchmark_of, all_problems())


def worst(rows: Sequence[Row], series: str) -> Row | None:
    """The slowest input's row for an interpreter or an attempt, with the most memory that any input took."""
    chosen = [row for row in rows if row.series == series]
    if not chosen:
        return None
    return replace(max(chosen, key=lambda row: row.value), megabytes=max(row.megabytes or 0 for row in chosen))


def furthest_from_floor(rows: Sequence[Row]) -> Row:
    """The input on which CPython takes the most time for what it reads."""
    return max((row for row in rows if row.series == "CPython"), key=lambda row: row.ratio or 0)


def recommended(problem: Problem, rows: Sequence[Row]) -> str:
    """CPython if it needs at most half the time limit; otherwise the faster interpreter."""
    timed = [row for name in ("CPython", "PyPy") if (row := worst(rows, name))]
    fitting = [row for row in timed if row.fits(problem.spec.seconds / 2, MEMORY_LIMIT_MB)]
    return (fitting[0] if fitting else min(timed, key=lambda row: row.value)).series
