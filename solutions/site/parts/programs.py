"""A problem's solution, its other approaches, and what was checked."""

from textwrap import indent

from solutions.games.language import tr
from solutions.judge.inprocess import OwnProgram
from solutions.problems import Problem
from solutions.problems.model.constraints import to_tex
from solutions.problems.model.pins import AttemptReport, Counterexample
from solutions.problems.model.programs import Program
from solutions.site.checks.brute_force import verified
from solutions.site.checks.mutants import harmless_patterns, matching, mutants_of
from solutions.site.pages.directives import part
from solutions.site.pages.listings import listings
from solutions.site.pages.markup import markup
from solutions.site.pages.page import Page
from solutions.site.pages.syntax import Directive, table
from solutions.site.parts.language_tabs import language_tabs
from solutions.site.parts.speed import attempt_speed, solution_speed
from solutions.site.parts.statement import side_by_side


def programs(page: Page, directive: Directive) -> str:
    return language_tabs(page, listings(page, directive), ".program")


@part
def solution(page: Page, directive: Directive) -> str:
    verified(page.problem)
    return programs(page, directive) + directive.text + "\n\n" + solution_speed(page)


def findings(verdict: str, report: AttemptReport, tested: int, interactive: bool) -> str:
    if not report.failures and verdict == "TLE" and interactive:
        return tr(
            "Its moves are right, but the judge does not get them in time.",
            "手は正しいのですが、時間内にジャッジへ届きません。",
        )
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


def lost_game(attempt: Program, found: Counterexample) -> str:
    """Played again, because the stored transcript is in English. Only Python can be."""
    return OwnProgram(attempt).run(found.input) if attempt.language == "python" else found.actual


def counterexample(page: Page, attempt: Program, found: Counterexample) -> str:
    title = tr("Smallest counterexample", "最小の反例") if found.found_in == "tiny" else tr("Counterexample", "反例")
    if page.problem.interactor:
        return side_by_side(page, (title, found.input), (tr("The game", "やり取り"), lost_game(attempt, found)))
    right = tr("A right output", "正しい出力の例") if page.problem.checker else tr("Right output", "正しい出力")
    columns = (title, found.input), (right, found.expected), (tr("Its output", "この解法の出力"), found.actual)
    return side_by_side(page, *columns)


@part
def attempt(page: Page, directive: Directive) -> str:
    fold = f'??? example "{tr("The program", "プログラム")}"{indent(programs(page, directive), "    ")}'
    program, found = page.problem.attempts[directive.argument], verified(page.problem)
    report = found.attempts[program.name]
    summary = findings(
        program.verdict, report, found.tiny + found.random, bool(page.problem.interactor)
    ) + attempt_speed(page.problem, program)
    return page.render(
        "attempt",
        name=program.name,
        body=f"{markup('verdict', verdict=program.verdict)} {summary}\n\n{fold}",
        counterexample=report.counterexample and counterexample(page, program, report.counterexample),
    )


def ranges(spans: dict[str, tuple[int, int]]) -> str:
    texts = (f"{low} <= {name} <= {high}" if low < high else f"{name} = {low}" for name, (low, high) in spans.items())
    return tr(", ", "、").join(f"${to_tex(text)}$" for text in texts)


def strength(problem: Problem) -> str:
    mutants = mutants_of(problem)
    total, harmless = len(mutants), len(matching(harmless_patterns(problem), mutants))
    rest = tr(
        f" The other {harmless} are listed as harmless, each with its reason.",
        f"残りの {harmless} 個は、答えが変わらない理由を記録してあります。",
    )
    return tr(
        f"Of {total} mutants of the Python solution, each with one slip such as a narrow integer or a short loop, "
        f"the judge's inputs reject {total - harmless}.",
        f"Python の解答に、整数の幅やループの範囲などの誤りを 1 つずつ入れた変異体は {total} 個あり、"
        f"ジャッジの入力はそのうち {total - harmless} 個を落とします。",
    ) + (rest if harmless else "")


@part
def verification(page: Page, directive: Directive) -> str:
    problem = page.problem
    spec, found = problem.spec, verified(problem)
    reference = (
        tr("A stand-in (see below)", "代わりの検査（下記）")
        if spec.stand_in
        else tr("Brute force from the rules", "ルールどおりの全探索")
    )
    references = [tr("Python with C++", "Python と C++ の相互比較")]
    references += [tr("the checker", "チェッカー")] if problem.checker else []
    others = [f"`{other.path.name}`" for other in problem.attempts.values() if other.verdict == "AC"]
    agreeing = tr(", ", "、").join([*references, *others])
    stated = tr("The outputs above", "上の出力例")
    if problem.interactor:
        count = len(problem.interactor.OPPONENTS)
        stated = reference = agreeing = tr(f"It must beat {count} opponents", f"{count} 種類の相手すべてに勝つこと")
    rows = [
        [tr("Examples", "入力例"), f"{len(spec.examples)}", stated],
        [tr("Tiny, enumerated: ", "極小ケースの列挙: ") + ranges(found.tiny_spans), f"{found.tiny:,}", reference],
        [
            tr("Random, seeded: ", "ランダム（シード固定）: ") + ranges(found.random_spans),
            f"{found.random:,}",
            reference,
        ],
        [tr("Mid-size and extreme", "中規模・境界のケース"), f"{problem.pins.mid_size_cases:,}", agreeing],
        [
            tr("Largest: ", "最大ケース: ") + ", ".join(f"`{name}`" for name in problem.larger_inputs.LARGEST),
            f"{len(problem.larger_inputs.LARGEST)}",
            agreeing,
        ],
    ]
    header = [tr("Inputs", "入力"), tr("Count", "個数"), tr("Compared with", "比較した相手")]
    caveats = tr(
        "A range shows the least and greatest value tried; not every combination within the ranges occurs. "
        "The build checks the Python on the first three rows; the tests check the rest, and the C++ on all of them. "
        "The last two rows are beyond the brute force. No program here has been submitted to a judge.",
        "範囲は試した値の最小と最大で、範囲内のすべての組合せを試したとは限りません。"
        "Python の解答は最初の 3 行をサイトのビルド時に、残りをテストで確かめ、C++ の解答はすべての行をテストで確かめています。"
        "最後の 2 行は全探索とは比べていません。どのプログラムも、ジャッジには提出していません。",
    )
    return table(header, rows) + "\n\n".join(
        filter(None, [strength(problem), caveats, str(spec.stand_in or ""), directive.text])
    )
