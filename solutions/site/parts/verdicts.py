"""A problem's solution, its other approaches, and what was checked."""

from textwrap import indent

from solutions.fingerprint import source_files
from solutions.games.language import tr
from solutions.judge.survey import AttemptReport, Counterexample, Survey, survey
from solutions.problems import Problem
from solutions.problems.kit.limits import to_tex
from solutions.site.cache import cached
from solutions.site.listings import listing
from solutions.site.page import Page
from solutions.site.parts.speed import attempt_speed, solution_speed
from solutions.site.parts.statement import side_by_side
from solutions.site.registry import part
from solutions.site.syntax import Directive, table


def surveyed(problem: Problem) -> Survey:
    return cached(lambda: survey(problem), key=problem.slug, files=source_files(problem.folder))


@part
def solution(page: Page, directive: Directive) -> str:
    surveyed(page.problem)
    return listing(page, directive).markdown(".program") + directive.text + "\n\n" + solution_speed(page)


def findings(verdict: str, report: AttemptReport, tested: int) -> str:
    if not report.failures:
        agrees = tr(f"Right on all {tested:,} small cases.", f"小さいケース {tested:,} 個にはすべて正解します。")
        return agrees + {
            "AC": "",
            "WA": tr(" It fails only on larger values.", "大きな値でだけ間違えます。"),
            "slow": tr(" The largest ones take it too close to the limit, or past it.", "最大ケースでは制限時間が厳しくなります。"),
            "TLE": tr(" Far too slow for the largest ones.", "最大ケースにはまったく間に合いません。"),
            "RE": tr(" It crashes on the largest ones.", "最大ケースでは実行時エラーになります。"),
            "MLE": tr(" It runs out of memory on the largest ones.", "最大ケースではメモリが足りません。"),
        }[verdict]  # fmt: skip
    wrong = tr(
        f"Wrong on {report.failures:,} of {tested:,} small cases.",
        f"小さいケース {tested:,} 個のうち {report.failures:,} 個で間違えます。",
    )
    return wrong + (tr(" It passes the examples.", "入力例には正解してしまいます。") if report.passes_examples else "")


def counterexample(page: Page, found: Counterexample) -> str:
    title = tr("Smallest counterexample", "最小の反例") if found.found_in == "tiny" else tr("Counterexample", "反例")
    right = tr("A right output", "正しい出力の例") if page.problem.checker else tr("Right output", "正しい出力")
    columns = (title, found.input), (right, found.expected), (tr("Its output", "この解法の出力"), found.actual)
    return page.raw('<div class="counterexample">') + side_by_side(page, *columns) + page.raw("</div>")


@part
def attempt(page: Page, directive: Directive) -> str:
    program = listing(page, directive).markdown(".program")
    name, found = directive.argument, surveyed(page.problem)
    verdict, report = page.problem.spec.attempts[name].verdict, found.attempts[name]
    badge = {"AC": tr("Right", "正しい"), "slow": tr("Slow", "遅い")}.get(verdict, verdict)
    summary = findings(verdict, report, found.tiny + found.random) + attempt_speed(page.problem, name)
    return (
        page.raw(f'<div class="attempt" data-attempt="{name}">')
        + f'<span class="verdict verdict-{verdict.lower()}">{badge}</span> {summary}\n\n'
        + f'??? example "{tr("The program", "プログラム")}"{indent(program, "    ")}'
        + (counterexample(page, report.counterexample) if report.counterexample else "")
        + page.raw("</div>")
    )


def ranges(spans: dict[str, tuple[int, int]]) -> str:
    texts = (f"{low} <= {name} <= {high}" if low < high else f"{name} = {low}" for name, (low, high) in spans.items())
    return tr(", ", "、").join(f"${to_tex(text)}$" for text in texts)


@part
def verification(page: Page, directive: Directive) -> str:
    problem = page.problem
    spec, found = problem.spec, surveyed(problem)
    reference = (
        tr("A stand-in (see below)", "代わりの検査（下記）")
        if spec.stand_in
        else tr("Brute force from the rules", "ルールどおりの全探索")
    )
    references = [tr("the checker", "チェッカー")] if problem.checker else []
    references += [f"`{name}.py`" for name, attempt in spec.attempts.items() if attempt.verdict == "AC"]
    rows = [
        [tr("Examples", "入力例"), f"{len(spec.examples)}", tr("The outputs above", "上の出力例")],
        [tr("Tiny, enumerated: ", "極小ケースの列挙: ") + ranges(found.tiny_spans), f"{found.tiny:,}", reference],
        [
            tr("Random, seeded: ", "ランダム（シード固定）: ") + ranges(found.random_spans),
            f"{found.random:,}",
            reference,
        ],
        [
            tr("Largest: ", "最大ケース: ") + ", ".join(f"`{name}`" for name in problem.rules.LARGEST),
            f"{len(problem.rules.LARGEST)}",
            ", ".join(references) or tr("Nothing: it only has to finish", "なし（最後まで動くことだけを確認）"),
        ],
    ]
    header = [tr("Inputs", "入力"), tr("Count", "個数"), tr("Compared with", "比較した相手")]
    limits = tr(
        "A range shows the least and greatest value tried; not every combination within the ranges occurs. "
        "The build checks the first three rows and the test suite the last. The largest inputs are not compared with "
        "the brute force. No program here has been submitted to a judge.",
        "範囲は試した値の最小と最大で、範囲内のすべての組合せを試したとは限りません。"
        "表の最初の 3 行はサイトのビルド時に、最後の行はテストで確かめています。最大ケースは全探索とは比べていません。"
        "どのプログラムも、ジャッジには提出していません。",
    )
    return table(header, rows) + "\n\n".join(filter(None, [limits, str(spec.stand_in or ""), directive.text]))
