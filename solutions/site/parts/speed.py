"""Measured times, from the benchmark's data file."""

from dataclasses import replace

from solutions.games.language import tr
from solutions.problems import Problem, all_problems
from solutions.problems.model.programs import Program
from solutions.site.measurements import Entry, Row, stored, stored_entry
from solutions.site.pages.directives import part
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.syntax import Directive, table
from solutions.site.timings import (
    CPP,
    INTERPRETERS,
    ONE_PASS_RATIO,
    PATIENCE_S,
    furthest_from_floor,
    misses_target,
    recommended,
    timing_of,
    worst,
)

SERIES = (*INTERPRETERS, CPP)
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
    problem, entry = page.problem, timing_of(page.problem)
    title = f"[{tr('Time on its worst input', '最悪ケースでの実行時間')}]({page.link(PERFORMANCE_PAGE)}): "
    if not entry:
        return title + not_measured() + tr(".", "。")
    measured = [
        tr(
            f"{name} {amount(row.value)} ({ratio(row)} the time to read the input), {row.megabytes:.0f} MB",
            f"{name} で {amount(row.value)}（入力を読むだけの場合の {ratio(row)}）、{row.megabytes:.0f} MB",
        )
        for name in SERIES
        if (row := worst(entry.rows, name))
    ]
    missed = f"\n\n{problem.spec.missed_target}" if problem.spec.missed_target else ""
    choice, source = recommended(problem, entry.rows), problem.spec.source
    if not source:
        advice = tr(f" Run the Python with **{choice}**.", f"Python の実行には **{choice}** を使ってください。")
    elif source.takes_python and problem.spec.cpp_only:
        advice = tr(
            " The largest inputs are heavy for Python, so submit the C++.",
            "最大ケースは Python には重いので、C++ で提出してください。",
        )
    elif source.takes_python:
        advice = tr(f" Submit the Python with **{choice}**.", f"Python で提出するなら **{choice}** を選んでください。")
    else:
        advice = tr(
            " Its judge takes no Python, so submit the C++.",
            "このジャッジでは Python を使えないので、C++ で提出してください。",
        )
    return title + tr("; ", "。").join(measured) + tr(".", "。") + advice + missed


def attempt_speed(problem: Problem, attempt: Program) -> str:
    if attempt.verdict not in ("AC", "slow"):
        return ""
    entry = timing_of(problem)
    row = worst(entry.rows, attempt.name) if entry else None
    if not row:
        return tr(f" Time: {not_measured()}.", f"実行時間は{not_measured()}です。")
    runtime = "CPython" if attempt.language == "python" else CPP
    if row.value >= PATIENCE_S:
        return tr(
            f" With {runtime} it had not finished `{row.work.en}` after {PATIENCE_S} s.",
            f"{runtime} では、`{row.work.en}` が {PATIENCE_S} 秒たっても終わりませんでした。",
        )
    return tr(
        f" With {runtime} it takes {amount(row.value)} on `{row.work.en}`, {ratio(row)} the solution's time.",
        f"{runtime} での実行時間は、`{row.work.en}` で {amount(row.value)}（解答の {ratio(row)}）です。",
    )


def provenance(entries: list[Entry]) -> str:
    machines = "; ".join(sorted({entry.machine for entry in entries}))
    dates = tr(", ", "、").join(sorted({entry.date for entry in entries}))
    said = tr(f"Measured on {dates}: {machines}", f"計測日は {dates}、計測環境は {machines}")
    return f"{said}\n{{.facts}}\n" if entries else ""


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
        if entry := timing_of(problem):
            row = replace(furthest_from_floor(entry.rows), target=ONE_PASS_RATIO)
            rows.append([link_to(page, problem), ratio(row), target(row)])
        else:
            rows.append([link_to(page, problem), not_measured(), "–"])
    return table([tr("Problem", "問題"), tr("Ratio", "比"), tr("Target", "目標")], rows)


@part
def solution_timings(page: Page, directive: Directive) -> str:
    rows, entries, misses = [], [], []
    for problem in all_problems():
        link = link_to(page, problem)
        entry = timing_of(problem)
        timed = [worst(entry.rows, name) if entry else None for name in SERIES]
        cells = [
            f"{amount(row.value)}, {ratio(row)}, {row.megabytes:.0f} MB" if row else not_measured() for row in timed
        ]
        rows.append([link, amount(problem.spec.seconds), *cells])
        entries += [entry] if entry else []
        if entry and misses_target(problem, entry.rows):
            misses.append(link)
    missed = tr("Measured solutions that miss the target: ", "計測した解答のうち、目標に届かないもの: ")
    return (
        table([tr("Problem", "問題"), tr("Limit", "制限"), *SERIES], rows)
        + f"{missed}{', '.join(misses) or tr('none', 'なし')}\n\n{provenance(entries)}"
    )


@part
def timings(page: Page, directive: Directive) -> str:
    """`@@ timings SUITE`: the last figures of one module of `solutions.bench.suites`, with their date."""
    keys = (key for key in stored() if key.partition("/")[0] == directive.argument)
    entries = list(filter(None, map(stored_entry, keys)))
    if not entries:
        raise PageError(f"there are no figures for {directive.argument!r}; run: sente bench {directive.argument}")
    rows = []
    for entry in entries:
        for row in entry.rows:
            memory = f", {row.megabytes:.0f} MB" if row.megabytes else ""
            peer = f"{row.peer}: {amount(row.peer_value, row.unit)}"
            rows.append([str(row.work), amount(row.value, row.unit) + memory, peer, ratio(row), target(row)])
    header = [tr("Work", "処理"), "Sente", tr("Beside", "比較対象"), tr("Ratio", "比"), tr("Target", "目標")]
    return table(header, rows) + provenance(entries)
