"""The Lab's tools. The rules and the calculator come with a first result, to show before Python is loaded."""

import ast
import json
from collections import deque
from contextlib import nullcontext
from pathlib import Path

from solutions.games.language import language, tr
from solutions.judge.browser.findings import Findings
from solutions.judge.browser.gallery import Piece
from solutions.site.cache import cached
from solutions.site.pages.directives import part
from solutions.site.pages.localize import localized
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.snippets import run_snippet
from solutions.site.pages.syntax import Directive
from solutions.site.paths import PACKAGE

PRESETS = PACKAGE / "examples" / "lab"


def preset(path: Path) -> dict[str, str]:
    source = path.read_text(encoding="utf-8-sig")
    tree = ast.parse(source, path)
    titles = (ast.get_docstring(tree) or "").split("\n")
    if len(titles) != 2:
        raise PageError(f"{path}: the docstring must be two lines, the title in English and in Japanese")
    code = "\n".join(source.split("\n")[tree.body[0].end_lineno :]).lstrip("\n")
    return {"name": path.stem.partition("_")[2], "title": tr(*titles), "code": localized(code, path, language())}


def presets() -> list[dict[str, str]]:
    """In the order of the numbers in their file names, which are like `p1_subtraction.py`."""
    return [
        preset(path) for path in sorted(PRESETS.glob("p*_*.py"), key=lambda path: int(path.stem[1:].partition("_")[0]))
    ]


def first_findings(code: str) -> list[Piece]:
    program: dict[str, object] = {}
    exec(code, program)
    findings = Findings(lambda _: nullcontext())
    deque(findings.gather(program), maxlen=0)
    return findings.pieces()


@part
def lab(page: Page, directive: Directive) -> str:
    every = presets()
    code = every[0]["code"]
    attributes = {"data-widget": "lab", "data-presets": json.dumps(every, ensure_ascii=False)}
    pieces = cached(lambda: first_findings(code), code=code)
    return page.render("lab_tool", attributes=attributes, typed=code, pieces=pieces, outputs=[])


@part
def lab_program(page: Page, directive: Directive) -> str:
    """The place for a program, to be tested against the rules that `@@ lab` holds."""
    return page.render("stress")


@part
def calculator(page: Page, directive: Directive) -> str:
    """`@@ calculator | GAME`, with the game that the box holds at first."""
    game = directive.text
    program = f"from solutions.judge.browser.calculator import show_value\nshow_value({game!r})"
    attributes = {"data-widget": "value", "data-game": game}
    return page.render(
        "lab_tool", attributes=attributes, typed=game, pieces=[], outputs=run_snippet(program, page.name)
    )
