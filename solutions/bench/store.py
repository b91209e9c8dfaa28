"""Write the committed data file of measurements."""

import importlib
import json
import os
import pkgutil
import platform
import re
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from solutions.bench import suites
from solutions.bench.model import Benchmark, Row
from solutions.site import measurements
from solutions.site.fingerprint import code_digest
from solutions.site.measurements import Entry


def all_benchmarks() -> list[Benchmark]:
    modules = (
        importlib.import_module(f"{suites.__name__}.{found.name}") for found in pkgutil.iter_modules(suites.__path__)
    )
    return [benchmark for module in modules for benchmark in module.benchmarks()]


def this_machine() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    return f"{processor} × {os.cpu_count()}, {platform.system()}, CPython {platform.python_version()}"


def is_current(benchmark: Benchmark) -> bool:
    entry = measurements.stored_entry(benchmark.key)
    return entry is not None and entry.code == code_digest(benchmark.sources) and entry.inputs == benchmark.inputs()


def rounded(row: Row) -> Row:
    def short(value: float | None) -> float | None:
        return value and float(f"{value:.4g}")

    return replace(row, value=short(row.value) or 0, peer_value=short(row.peer_value), megabytes=short(row.megabytes))


def record(benchmark: Benchmark, rows: list[Row]) -> None:
    today, code = date.today().isoformat(), code_digest(benchmark.sources)
    store(benchmark.key, Entry(today, this_machine(), code, tuple(map(rounded, rows)), benchmark.inputs()))


def store(key: str, entry: Entry) -> None:
    data = asdict(entry, dict_factory=lambda items: {name: value for name, value in items if value is not None})
    entries = measurements.stored() | {key: data}
    keys = [each.key for each in all_benchmarks() if each.key in entries]
    # One entry a line keeps a diff to the entries that were measured again.
    lines = [f"{json.dumps(name)}: {json.dumps(entries[name], ensure_ascii=False)}" for name in keys]
    measurements.RESULTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
