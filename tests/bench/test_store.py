import sys

import pytest

from solutions.bench import store
from solutions.bench.model import Benchmark, Row, Text
from solutions.bench.suites.solutions import benchmark_of
from solutions.bench.timing import interleaved
from solutions.problems import load
from solutions.site import measurements
from solutions.site.pages.page import Page
from solutions.site.pages.syntax import Directive
from solutions.site.parts.speed import one_pass_timings, solution_speed, timings
from solutions.site.timings import misses_target, recommended, worst

NAME = Text("work", "処理")


def row(seconds, series="", megabytes=10):
    return Row(NAME, seconds, NAME, 0.5, megabytes=megabytes, series=series)


@pytest.fixture(autouse=True)
def no_results(tmp_path, monkeypatch):
    monkeypatch.setattr(measurements, "RESULTS", tmp_path / "results.json")


@pytest.mark.parametrize(
    ("name", "before", "commented", "changed"),
    [
        ("a.py", "x = 1", '"""About."""\n\n# Why.\nx = 1  # So.\n', "x = 2"),
        ("a.py", "if x:\n    y\nz", "if x:\n    # Why.\n    y\n\nz", "if x:\n    y\n    z"),
        ("a.cpp", "#define N 1\nint x;", "// Why.\n#define N 1\nint x; /* So. */", "#define N 2\nint x;"),
    ],
)
def test_an_entry_is_current_until_its_code_or_its_inputs_change(tmp_path, name, before, commented, changed):
    source, inputs = tmp_path / name, ["small"]
    source.write_text(before)
    benchmark = Benchmark("toolkit/table", [source], list, lambda: inputs[-1])
    assert not store.is_current(benchmark)
    store.record(benchmark, [row(2)])
    source.write_text(commented)
    assert store.is_current(benchmark)
    inputs.append("large")
    assert not store.is_current(benchmark)
    inputs.pop()
    source.write_text(changed)
    assert not store.is_current(benchmark)


def test_an_outdated_figure_is_kept_with_its_date():
    store.store("toolkit/table", measurements.Entry("2020-01-02", "a machine", "older code", (row(2),)))
    shown = timings(Page("manual/api.md", "en"), Directive(1, "", "timings", "toolkit", ""))
    assert "| 2 s, 10 MB |" in shown
    assert "Measured on 2020-01-02" in shown


@pytest.mark.parametrize(
    ("rows", "misses"),
    [
        ([row(1, "CPython")], False),
        ([row(1.1, "CPython")], True),
        ([row(1.1, "CPython"), row(0.2, "PyPy")], False),
        ([row(0.2, "CPython", 300)], True),
        ([row(1.6, "CPython"), row(0.2, "PyPy")], True),
    ],
)
def test_the_target_is_half_the_limit_in_little_memory_and_near_the_floor_for_one_pass(rows, misses):
    assert misses_target(load("harlequin"), [*rows, row(0.5, "C++")]) == misses


@pytest.mark.parametrize("compiled", [[], [row(0.6, "C++")], [row(0.1, "C++", 300)]])
def test_cpp_must_take_a_quarter_of_the_limit(compiled):
    assert misses_target(load("harlequin"), [row(1, "CPython"), *compiled])


def test_a_page_says_when_nothing_was_measured():
    assert "not measured" in solution_speed(Page("problems/harlequin.md", "en"))


def test_a_page_recommends_cpp_where_an_input_is_too_heavy_for_python():
    for slug in ("harlequin", "no_passage"):
        store.record(benchmark_of(load(slug)), [row(1, "CPython"), row(0.1, "C++")])
    assert "submit the C++" in solution_speed(Page("problems/no_passage.md", "en"))
    assert "submit the C++" not in solution_speed(Page("problems/harlequin.md", "en"))


def test_the_worst_input_chooses_the_interpreter():
    problem = load("harlequin")
    rows = [row(0.1, "CPython", 90), row(0.9, "CPython"), row(0.2, "PyPy")]
    assert (worst(rows, "CPython").value, worst(rows, "CPython").megabytes) == (0.9, 90)
    assert recommended(problem, rows) == "CPython"
    assert recommended(problem, [*rows, row(1.1, "CPython")]) == "PyPy"


def test_a_one_pass_solution_misses_by_its_highest_ratio_on_cpython():
    quick_to_read = Row(NAME, 0.4, NAME, 0.1, series="CPython")
    store.record(benchmark_of(load("harlequin")), [row(1, "CPython"), quick_to_read, row(9, "PyPy")])
    lines = one_pass_timings(Page("manual/performance.md", "en"), None).splitlines()
    (missed,) = (line for line in lines if "missed" in line)
    assert "Harlequin" in missed
    assert "4.00×" in missed


def test_memory_is_the_program_s_own():
    small, large = interleaved([[sys.executable, "-c", code] for code in ("", "b'x' * 10**8")], rounds=1)
    assert small.megabytes < 40 < 95 < large.megabytes
