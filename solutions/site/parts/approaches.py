"""The table of a problem's approaches, gathered from its page."""

import re
from collections.abc import Iterator

from solutions.games.language import tr
from solutions.site.pages.directives import part
from solutions.site.pages.markup import markup
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.syntax import Directive, blocks, table

HEADING = re.compile(r"#+ (?P<title>.+?) *\{#(?P<anchor>[\w-]+)\}\s*")


def row(directive: Directive, title: str, anchor: str, verdict: str) -> list[str]:
    """From a text `cost | reason`, or `name | cost | reason`."""
    cells = [cell.strip() for cell in directive.text.split(" | ")]
    if len(cells) not in (2, 3) or not all(cells):
        start = f"@@ {directive.name} {directive.argument}".strip()
        raise PageError(f"for the table of approaches, write line {directive.line} as '{start} | cost | reason'")
    # A bar in a formula would end its cell.
    name, cost, reason = (cell.replace("|", r"\vert ") for cell in [title, *cells][-3:])
    return [f"[{name}](#{anchor})", cost, markup("verdict", verdict=verdict), reason]


def attempt_rows(page: Page) -> Iterator[list[str]]:
    title, anchor = "", "approaches"
    for block in blocks(page.body):
        if isinstance(block, str) and (heading := HEADING.fullmatch(block)):
            title, anchor = heading["title"], heading["anchor"]
        elif isinstance(block, Directive) and block.name == "attempt":
            if block.argument not in page.problem.spec.attempts:
                raise PageError(f"problem.toml has no attempt {block.argument!r}")
            yield row(block, title, anchor, page.problem.spec.attempts[block.argument].verdict)


@part
def approaches(page: Page, directive: Directive) -> str:
    """The solution, then each `@@ attempt` of the page, with the verdict that problem.toml gives it."""
    header = [tr("Approach", "解法"), tr("Cost", "計算量"), tr("Verdict", "判定"), tr("Reason", "理由")]
    solution = row(directive, tr("The solution above", "上の解答"), "solution", "AC")
    return table(header, [solution, *attempt_rows(page)])
