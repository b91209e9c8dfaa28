"""The committed data file of measurements."""

import hashlib
import importlib
import json
import os
import pkgutil
import platform
import re
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from solutions.bench import suites
from solutions.bench.model import Benchmark, Row
from solutions.problems.kit.schema import convert

RESULTS = Path(__file__).with_name("results.json")


@dataclass(frozen=True)
class Entry:
    sources: str
    machine: str
    rows: tuple[Row, ...]


def all_benchmarks() -> list[Benchmark]:
    modules = (
        importlib.import_module(f"{suites.__name__}.{found.name}") for found in pkgutil.iter_modules(suites.__path__)
    )
    return [benchmark for module in modules for benchmark in module.benchmarks()]


def sources_hash(benchmark: Benchmark) -> str:
    contents = sorted(path.read_bytes().replace(b"\r\n", b"\n") for path in benchmark.sources)
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def this_machine() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    return f"{processor} × {os.cpu_count()}, {platform.system()}, CPython {platform.python_version()}"


def stored() -> dict[str, object]:
    return dict(json.loads(RESULTS.read_text(encoding="utf-8"))) if RESULTS.exists() else {}


def current_entry(benchmark: Benchmark) -> Entry | None:
    """The stored result, unless it is missing or its sources have changed since."""
    if found := stored().get(benchmark.key):
        entry: Entry = convert(Entry, found, benchmark.key)
        if entry.sources == sources_hash(benchmark):
            return entry
    return None


def rounded(row: Row) -> Row:
    def short(value: float | None) -> float | None:
        return value and float(f"{value:.4g}")

    return replace(row, value=short(row.value) or 0, peer_value=short(row.peer_value), megabytes=short(row.megabytes))


def record(benchmark: Benchmark, rows: list[Row]) -> None:
    entry = Entry(sources_hash(benchmark), this_machine(), tuple(map(rounded, rows)))
    data = asdict(entry, dict_factory=lambda items: {key: value for key, value in items if value is not None})
    known = {each.key for each in all_benchmarks()}
    entries = {key: value for key, value in stored().items() if key in known} | {benchmark.key: data}
    # One entry a line keeps a diff to the entries that were measured again.
    lines = [f"{json.dumps(key)}: {json.dumps(entries[key], ensure_ascii=False)}" for key in sorted(entries)]
    RESULTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
