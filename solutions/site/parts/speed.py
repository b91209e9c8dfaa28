"""Measured times, from the benchmark's data file."""

from dataclasses import replace

from solutions.bench.model import Row
from solutions.bench.store import Entry, all_benchmarks, current_entry
from solutions.bench.suites.solutions import (
    MEMORY_LIMIT_MB,
    ONE_PASS_RATIO,
    PATIENCE_S,
    benchmark_of,
    furthest_from_floor,
    recommended,
    worst,
)
from solutions.games.language import tr
from solutions.problems import Problem, all_problems
from solutions.site.page import Page, PageError
from solutions.site.registry import part
from solutions.site.syntax import Directive, table

PERFORMANCE_PAGE = "manual/performance.md"


def not_measured() -> str:
    return tr("not measured", "未計測")


def amount(value: float | None, unit: str = "s") -> str:
    if value is None:
        return not_measured()
    if unit == "s" and value < 1:
        value, unit = value * 1000, "ms"
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def ratio(row: Row) -> str:
    return "–" if row.ratio is None else f"{row.ratio:.2f}×" if row.ratio >= 0.01 else "< 0.01×"


def solution_speed(page: Page) -> str:
    problem, entry = page.problem, current_entry(benchmark_of(page.problem))
    title = f"[{tr('Time on its worst input', '最悪ケースでの実行時間')}]({page.link(PERFORMANCE_PAGE)}): "
    if not entry:
        return title + not_measured() + tr(".", "。")
    measured = [
        tr(
            f"{name} {amount(row.value)} ({ratio(row)} the time to read the input), {row.megabytes:.0f} MB",
            f"{name} で {amount(row.value)}（入力を読むだけの場合の {ratio(row)}）、{row.megabytes:.0f} MB",
        )
        for name in ("CPython", "PyPy")
        if (row := worst(entry.rows, name))
    ]
    choice, source = recommended(problem, entry.rows), problem.spec.source
    if source and source.takes_python:
        advice = tr(f" Submit it with **{choice}**.", f"提出には **{choice}** を選んでください。")
    else:
        advice = tr(f" Run it with **{choice}**.", f"実行には **{choice}** を使ってください。")
    return title + tr("; ", "。").join(measured) + tr(".", "。") + advice


def attempt_speed(problem: Problem, name: str) -> str:
    if problem.spec.attempts[name].verdict not in ("AC", "slow"):
        return ""
    entry = current_entry(benchmark_of(problem))
    row = worst(entry.rows, name) if entry else None
    if not row:
        return tr(f" Time: {not_measured()}.", f"実行時間は{not_measured()}です。")
    if row.value >= PATIENCE_S:
        return tr(
            f" On CPython it had not finished `{row.work.en}` after {PATIENCE_S} s.",
            f"CPython では、`{row.work.en}` が {PATIENCE_S} 秒たっても終わりませんでした。",
        )
    return tr(
        f" On CPython it takes {amount(row.value)} on `{row.work.en}`, {ratio(row)} the solution's time.",
        f"CPython での実行時間は、`{row.work.en}` で {amount(row.value)}（解答の {ratio(row)}）です。",
    )


def hardware(entries: list[Entry]) -> str:
    machines = sorted({entry.machine for entry in entries})
    return f"{tr('Measured on', '計測環境')}: {'; '.join(machines)}\n{{.facts}}\n" if machines else ""


def link_to(page: Page, problem: Problem) -> str:
    return f"[{problem.spec.title}]({page.link(f'problems/{problem.slug}.md')})"


def target(row: Row) -> str:
    if row.target is None:
        return "–"
    missed = f" **{tr('missed', '未達')}**" if row.misses_target else ""
    return f"{'≥' if row.higher_is_better else '≤'} {row.target:g}×{missed}"


@part
def one_pass_timings(page: Page, directive: Directive) -> str:
    rows = []
    for problem in (each for each in all_problems() if each.spec.one_pass):
        if entry := current_entry(benchmark_of(problem)):
            row = replace(furthest_from_floor(entry.rows), target=ONE_PASS_RATIO)
            rows.append([link_to(page, problem), f"`{row.work.en}`", ratio(row), target(row)])
        else:
            rows.append([link_to(page, problem), not_measured(), "–", "–"])
    return table([tr("Problem", "問題"), tr("Input", "入力"), tr("Ratio", "比"), tr("Target", "目標")], rows)


@part
def solution_timings(page: Page, directive: Directive) -> str:
    rows, entries, misses = [], [], []
    for problem in all_problems():
        link = link_to(page, problem)
        entry = current_entry(benchmark_of(problem))
        timed = [worst(entry.rows, name) if entry else None for name in ("CPython", "PyPy")]
        cells = [
            f"{amount(row.value)}, {ratio(row)}, {row.megabytes:.0f} MB" if row else not_measured() for row in timed
        ]
        rows.append([link, amount(problem.spec.seconds), *cells])
        entries += [entry] if entry else []
        if entry and not any(row and row.fits(problem.spec.seconds / 2, MEMORY_LIMIT_MB) for row in timed):
            misses.append(link)
    missed = tr("Measured solutions that miss the target: ", "計測した解答のうち、目標に届かないもの: ")
    return (
        table([tr("Problem", "問題"), tr("Limit", "制限"), "CPython", "PyPy"], rows)
        + f"{missed}{', '.join(misses) or tr('none', 'なし')}\n\n{hardware(entries)}"
    )


@part
def timings(page: Page, directive: Directive) -> str:
    """`@@ timings SUITE`: the rows of one module of `solutions.bench.suites`."""
    benchmarks = [each for each in all_benchmarks() if each.key.partition("/")[0] == directive.argument]
    if not benchmarks:
        raise PageError(f"there is no benchmark suite {directive.argument!r}")
    rows, entries = [], []
    for benchmark in benchmarks:
        if not (entry := current_entry(benchmark)):
            rows.append([f"`{benchmark.key}`", not_measured(), "–", "–", "–"])
            continue
        entries.append(entry)
        for row in entry.rows:
            memory = f", {row.megabytes:.0f} MB" if row.megabytes else ""
            peer = f"{row.peer}: {amount(row.peer_value, row.unit)}"
            rows.append([str(row.work), amount(row.value, row.unit) + memory, peer, ratio(row), target(row)])
    header = [tr("Work", "処理"), "Sente", tr("Beside", "比較対象"), tr("Ratio", "比"), tr("Target", "目標")]
    return table(header, rows) + hardware(entries)
