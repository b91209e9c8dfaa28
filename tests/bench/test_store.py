import sys

from solutions.bench import store
from solutions.bench.model import Benchmark, Row, Text
from solutions.bench.suites.solutions import benchmark_of, recommended, worst
from solutions.bench.timing import interleaved
from solutions.problems import load
from solutions.site.page import Page
from solutions.site.parts.speed import one_pass_timings, solution_speed

NAME = Text("work", "処理")


def row(seconds, series="", megabytes=10):
    return Row(NAME, seconds, NAME, 0.5, megabytes=megabytes, series=series)


def test_an_entry_is_current_until_its_source_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "RESULTS", tmp_path / "results.json")
    source = tmp_path / "program.py"
    source.write_text("1")
    benchmark = Benchmark("some/thing", [source], list)
    assert store.current_entry(benchmark) is None
    store.record(benchmark, [row(2)])
    assert store.current_entry(benchmark).rows == (row(2),)
    source.write_text("2")
    assert store.current_entry(benchmark) is None


def test_a_page_says_when_nothing_was_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "RESULTS", tmp_path / "results.json")
    assert "not measured" in solution_speed(Page("problems/harlequin.md", "en"))


def test_the_worst_input_chooses_the_interpreter():
    problem = load("harlequin")
    rows = [row(0.1, "CPython", 90), row(0.9, "CPython"), row(0.2, "PyPy")]
    assert (worst(rows, "CPython").value, worst(rows, "CPython").megabytes) == (0.9, 90)
    assert recommended(problem, rows) == "CPython"
    assert recommended(problem, [*rows, row(1.1, "CPython")]) == "PyPy"


def test_a_one_pass_solution_misses_by_its_highest_ratio_on_cpython(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "RESULTS", tmp_path / "results.json")
    quick_to_read = Row(NAME, 0.4, NAME, 0.1, series="CPython")
    store.record(benchmark_of(load("harlequin")), [row(1, "CPython"), quick_to_read, row(9, "PyPy")])
    lines = one_pass_timings(Page("manual/performance.md", "en"), None).splitlines()
    (missed,) = (line for line in lines if "missed" in line)
    assert "Harlequin" in missed
    assert "4.00×" in missed


def test_memory_is_the_program_s_own():
    small, large = interleaved([[sys.executable, "-c", code] for code in ("", "b'x' * 10**8")], rounds=1)
    assert small.megabytes < 40 < 95 < large.megabytes
