"""Each solution on its largest inputs, beside a program that only reads and parses them."""

import hashlib
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from solutions.bench.model import Benchmark, Row, Text
from solutions.bench.timing import interleaved
from solutions.judge.terminal.process import Command
from solutions.judge.time_limit import REFERENCE_LIMITS
from solutions.problems import Problem, all_problems
from solutions.problems.model.programs import Program
from solutions.site.checks.native import PLAIN, executable
from solutions.site.timings import CPP, PATIENCE_S, timed_programs, timing_key

CLOSE_ROUNDS = 21  # Two right programs may differ by little more than a shared machine's noise.
ENOUGH_SECONDS = 2  # Repeats are there for short runs, which noise sways most.
FLOOR = Text("reading the input", "入力を読むだけ")
SOLUTION = Text("the solution", "解答")
READ_IN_CPP = """#include <iostream>
#include <string>
int main() { std::ios::sync_with_stdio(false); for (std::string word; std::cin >> word;) {} }"""
READ_WORDS = "import sys; sys.stdin.buffer.read().split()"
READ_INTEGERS = "import sys; list(map(int, sys.stdin.buffer.read().split()))"


def command(program: Program) -> list[str]:
    if program.language == "python":
        return [sys.executable, "-I", str(program.path)]
    return [str(executable(program.source, PLAIN))]


def whole_input(problem: Problem, words: list[str], text: str) -> str:
    """For an interactive problem, all that the judge says in the longest game. That leaves out the waiting."""
    if not problem.interactor:
        return text
    games = list(problem.dialogues(text))
    for game in games:
        Command(words)(game, REFERENCE_LIMITS)
    return "".join(f"{line}\n" for speaker, line in max((game.lines for game in games), key=len) if speaker == "judge")


def measure_input(problem: Problem, shape: str, file: Path) -> Iterator[Row]:
    text = problem.write(problem.largest_cases(shape))
    floor_code = READ_WORDS if re.search(r"[^\d\s-]|-(?!\d)", text) else READ_INTEGERS
    work, solutions = Text(shape, shape), {each.language: command(each) for each in problem.solutions}
    series = {
        name: [[python, "-I", str(problem.solution.path)], [python, "-I", "-c", floor_code]]
        for name, python in (("CPython", sys.executable), ("PyPy", shutil.which("pypy3")))
        if python
    }
    series[CPP] = [solutions["cpp"], [str(executable(READ_IN_CPP))]]
    for name, commands in series.items():
        file.write_text(whole_input(problem, commands[0], text))
        ours, floor = interleaved(commands, file, enough_seconds=ENOUGH_SECONDS)
        yield Row(work, ours.seconds, FLOOR, floor.seconds, megabytes=ours.megabytes, series=name)
    # Two interactive programs draw different replies, so they cannot share an input.
    for attempt in (each for each in timed_programs(problem) if each.role == "attempt" and not problem.interactor):
        pair = [command(attempt), solutions[attempt.language]]
        other, ours = interleaved(pair, file, CLOSE_ROUNDS, PATIENCE_S, ENOUGH_SECONDS)
        yield Row(work, other.seconds, SOLUTION, ours.seconds, megabytes=other.megabytes, series=attempt.name)


def measure(problem: Problem) -> list[Row]:
    with TemporaryDirectory() as folder:
        return [
            row
            for shape in problem.larger_inputs.LARGEST
            for row in measure_input(problem, shape, Path(folder, "input"))
        ]


def inputs_digest(problem: Problem) -> str:
    inputs = {shape: problem.write(problem.largest_cases(shape)) for shape in problem.larger_inputs.LARGEST}
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]


def benchmark_of(problem: Problem) -> Benchmark:
    sources = [program.path for program in timed_programs(problem)]
    return Benchmark(timing_key(problem), sources, lambda: measure(problem), lambda: inputs_digest(problem))


def benchmarks() -> Iterator[Benchmark]:
    return map(benchmark_of, all_problems())
