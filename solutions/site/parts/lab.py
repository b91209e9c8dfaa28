"""The Lab's two tools. Each comes with a first result, so the page shows something before Python is loaded."""

import ast
from html import escape
from pathlib import Path

from solutions.fingerprint import PACKAGE
from solutions.games.language import tr
from solutions.site.page import Page, PageError
from solutions.site.parts.judge import needs_javascript
from solutions.site.parts.progress import json_attribute
from solutions.site.registry import part
from solutions.site.snippets import outputs_html, run_snippet
from solutions.site.syntax import Directive

PRESETS = PACKAGE / "examples" / "lab"


def preset(path: Path) -> dict[str, str]:
    source = path.read_text(encoding="utf-8-sig")
    tree = ast.parse(source, path)
    titles = (ast.get_docstring(tree) or "").split("\n")
    if len(titles) != 2:
        raise PageError(f"{path}: the docstring must be two lines, the title in English and in Japanese")
    code = "\n".join(source.split("\n")[tree.body[0].end_lineno :]).lstrip("\n")
    return {"name": path.stem.partition("_")[2], "title": tr(*titles), "code": code}


def presets() -> list[dict[str, str]]:
    """In the order of their file names, which are like `p1_subtraction.py`."""
    return [preset(path) for path in sorted(PRESETS.glob("p*_*.py"))]


def tool(page: Page, attributes: str, typed: str, program: str) -> str:
    first = outputs_html(run_snippet(program, page.name))
    markup = f'<div {attributes}><pre class="printed"><samp>{escape(typed)}</samp></pre>{first}</div>'
    return page.raw(markup) + needs_javascript(page)


@part
def lab(page: Page, directive: Directive) -> str:
    every = presets()
    code = every[0]["code"]
    program = f"{code}\nfrom solutions.judge.browser.lab import show_findings\nshow_findings(globals())"
    return tool(page, f'data-widget="lab" data-presets="{json_attribute(every)}"', code, program)


@part
def calculator(page: Page, directive: Directive) -> str:
    """`@@ calculator | GAME`, with the game that the box holds at first."""
    game = directive.text
    program = f"from solutions.judge.browser.lab import show_value\nshow_value({game!r})"
    return tool(page, f'data-widget="value" data-game="{escape(game)}"', game, program)
