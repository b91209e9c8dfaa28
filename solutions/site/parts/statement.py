"""The open half of a problem's page."""

from solutions.games.language import tr
from solutions.site.pages.directives import PRACTICE, enclosure, part
from solutions.site.pages.levels import published_rating
from solutions.site.pages.markup import markup
from solutions.site.pages.navigation import level_name
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.syntax import Directive, fence
from solutions.site.parts.similar import similar_problems


def side_by_side(page: Page, *columns: tuple[str, str]) -> str:
    """Titled blocks of text, in a row where there is room."""
    blocks = "".join(fence(text, attributes=f'title="{title}"') for title, text in columns)
    return page.render("side_by_side", blocks=blocks)


@part
def header(page: Page, directive: Directive) -> str:
    spec = page.problem.spec
    limit = (
        tr("Time limit", "実行時間制限")
        if spec.time_limit_s
        else tr("This site's time limit", "このサイトでの実行時間制限")
    )
    facts = [
        f"[{level_name(spec.level)}]({page.link('problems/index.md')}#levels)",
        f"[{spec.source.judge} {spec.source.id}]({spec.source.url})"
        if spec.source
        else tr("An exercise that is on no judge", "オンラインジャッジにはない練習問題"),
        published_rating(spec.source),
        f"{limit}: {spec.seconds:g} {tr('s', '秒')}",
    ]
    return f"# {spec.title} {{#top}}\n\n{' · '.join(filter(None, facts))}\n{{.facts}}\n"


def format_line(line: str) -> str:
    if line.strip() == "...":
        return r"$\vdots$"
    return " ".join(r"$\ldots$" if word == "..." else f"${word}$" for word in line.split())


@part
def formats(page: Page, directive: Directive) -> str:
    spec = page.problem.spec
    layout = markup("input_format", lines=map(format_line, spec.input.strip().splitlines()))
    constraints = [f"${chain.tex()}$" for chain in spec.constraints] + list(map(str, spec.conditions.values()))
    if any(letter.isdigit() for letter in spec.examples[0].input):
        constraints.append(tr("All numbers are integers.", "入力される数はすべて整数です。"))
    return "\n\n".join(
        [
            f"### {tr('Input', '入力')} {{#input}}",
            f"{layout}\n{{.input-format}}",
            *([directive.text] if directive.text else []),
            f"### {tr('Output', '出力')} {{#output}}",
            str(spec.output),
            f"### {tr('Constraints', '制約')} {{#constraints}}",
            "".join(f"- {constraint}\n" for constraint in constraints),
        ]
    )


@part
def example(page: Page, directive: Directive) -> str:
    examples = {str(number): example for number, example in enumerate(page.problem.spec.examples, 1)}
    number = directive.argument
    if number not in examples:
        raise PageError(f"problem.toml has no example {number!r}; it has {', '.join(examples)}")
    if page.problem.interactor:
        game = page.problem.example_game(examples[number]).transcript()
        return side_by_side(page, (tr(f"Game {number}", f"やり取りの例 {number}"), game))
    return side_by_side(
        page,
        (tr(f"Input {number}", f"入力例 {number}"), examples[number].input),
        (tr(f"Output {number}", f"出力例 {number}"), examples[number].output),
    )


@part
def practice(page: Page, directive: Directive) -> str:
    return "\n\n".join(PRACTICE[order](page) for order in sorted(PRACTICE))


@enclosure
def spoiler(page: Page, rest: str) -> str:
    return page.render("spoiler", body=rest + (similar_problems(page) if page.slug else ""))
