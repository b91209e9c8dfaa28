"""The judge on a problem's page."""

from solutions.games.language import tr
from solutions.judge.browser import TIME_SCALE
from solutions.judge.time_limit import TIMES_THE_SOLUTION
from solutions.site.pages.directives import practice_section
from solutions.site.pages.page import Page


@practice_section(order=20)
def judge(page: Page) -> str:
    problem, manual = page.problem, page.link("manual/judge.md")
    seconds, example = problem.spec.seconds * TIME_SCALE, problem.spec.examples[0].input
    introduction = tr(
        "Write your solution in Python or C++. If it is wrong, the judge shows the smallest input that it can find to break it.",
        "Python か C++ で解答を書いてみましょう。間違っていれば、ジャッジができるだけ小さい反例を探して表示します。",
    )
    timing = tr(
        f"Your code runs in your browser, which is slower than a judge. So the time limit here is {seconds:g} s "
        f"({TIME_SCALE} times the usual), or {TIMES_THE_SOLUTION} times what our solution takes if that is longer. "
        f"For PyPy and other languages, [use the terminal]({manual}#terminal): `sente judge {problem.slug} FILE`.",
        f"コードはブラウザ内で実行します。ジャッジより遅いため、制限時間は通常の {TIME_SCALE} 倍の "
        f"{seconds:g} 秒（サイトの解答の実行時間の {TIMES_THE_SOLUTION} 倍のほうが長ければその時間）です。"
        f"PyPy やほかの言語は[ターミナル]({manual}#terminal)で `sente judge {problem.slug} FILE` を使ってください。",
    )
    section = "\n\n".join(
        [
            f"## {tr('Try your code', 'コードを試す')} {{#judge}}",
            introduction,
            page.render("judge", example=example),
            f"{timing}\n{{.facts}}",
        ]
    )
    return page.render("screen_only", body=section)
