"""What the benchmark's figures say about a problem's programs, and the targets that they are held to."""

from collections.abc import Sequence
from dataclasses import replace

from solutions.problems import Problem
from solutions.problems.model.programs import Program
from solutions.site.fingerprint import code_digest
from solutions.site.measurements import Entry, Row, stored_entry

INTERPRETERS = ("CPython", "PyPy")
CPP = "C++"
CPP_SHARE_OF_LIMIT = 1 / 4
MEMORY_TARGET_MB = 256
ONE_PASS_RATIO = 3
PATIENCE_S = 10


def timing_key(problem: Problem) -> str:
    return f"solutions/{problem.slug}"


def timed_programs(problem: Problem) -> list[Program]:
    return [program for program in problem.programs if program.verdict in ("AC", "slow")]


def timing_of(problem: Problem) -> Entry | None:
    """The stored timing, unless it is of other programs. Its inputs are slow to make, so a test checks those."""
    entry = stored_entry(timing_key(problem))
    return entry if entry and entry.code == code_digest(each.path for each in timed_programs(problem)) else None


def worst(rows: Sequence[Row], series: str) -> Row | None:
    """The slowest input's row for an interpreter or an attempt, with the most memory that any input took."""
    chosen = [row for row in rows if row.series == series]
    if not chosen:
        return None
    return replace(max(chosen, key=lambda row: row.value), megabytes=max(row.megabytes or 0 for row in chosen))


def furthest_from_floor(rows: Sequence[Row]) -> Row:
    """The input on which CPython takes the most time for what it reads."""
    return max((row for row in rows if row.series == "CPython"), key=lambda row: row.ratio or 0)


def fitting(problem: Problem, rows: Sequence[Row]) -> list[str]:
    """The interpreters on which the solution needs at most half the time limit, and less than the memory target."""
    half = problem.spec.seconds / 2
    return [name for name in INTERPRETERS if (row := worst(rows, name)) and row.fits(half, MEMORY_TARGET_MB)]


def recommended(problem: Problem, rows: Sequence[Row]) -> str:
    """CPython if it fits; otherwise the faster interpreter."""
    timed = [row for name in INTERPRETERS if (row := worst(rows, name))]
    return next(iter(fitting(problem, rows)), min(timed, key=lambda row: row.value).series)


def misses_target(problem: Problem, rows: Sequence[Row]) -> bool:
    strays = problem.spec.one_pass and (furthest_from_floor(rows).ratio or 0) > ONE_PASS_RATIO
    compiled = worst(rows, CPP)
    cpp_fits = compiled and compiled.fits(problem.spec.seconds * CPP_SHARE_OF_LIMIT, MEMORY_TARGET_MB)
    return strays or not cpp_fits or not fitting(problem, rows)
