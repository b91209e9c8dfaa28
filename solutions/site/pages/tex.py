"""Render the formulas of a page with KaTeX, at build time."""

import html
import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from solutions.site.pages.page import PageError
from solutions.site.paths import node_modules

FORMULA = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)
SPAN_TAG = re.compile(r"<(/?)span\b[^>]*>")
RENDERED: dict[tuple[str, bool], str] = {}


@cache
def katex() -> subprocess.Popen[str]:
    """One Node process for the whole build. It ends when its input closes."""
    node, package = shutil.which("node"), node_modules() / "katex"
    if not node or not package.is_dir():
        raise PageError("formulas need Node 20+ and the npm packages; `make site` installs the packages")
    command = [node, str(Path(__file__).with_name("katex.mjs")), str(package)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def formula_of(match: re.Match[str]) -> tuple[str, bool]:
    return html.unescape(match[2]), match[1] == "div"


def render_math(content: str) -> str:
    if new := sorted(set(map(formula_of, FORMULA.finditer(content))) - RENDERED.keys()):
        process = katex()
        assert process.stdout
        print(json.dumps(new), file=process.stdin, flush=True)
        for formula, result in zip(new, json.loads(process.stdout.readline()), strict=True):
            if "error" in result:
                raise PageError(f"bad TeX ${formula[0]}$: {result['error']}")
            RENDERED[formula] = result["html"]
    return FORMULA.sub(lambda match: RENDERED[formula_of(match)], content)


def emptied(content: str, css_class: str) -> str:
    """Empty each of KaTeX's spans of a class. They hold most of a page's tags, so a parser is much quicker after it."""
    opening, kept, position = re.compile(f'<span class="{css_class}"[^>]*>'), [], 0
    while found := opening.search(content, position):
        kept.append(content[position : found.end()])
        depth = 1
        for tag in SPAN_TAG.finditer(content, found.end()):
            depth += -1 if tag[1] else 1
            if not depth:
                position = tag.start()
                break
        else:
            raise PageError(f"a span of the class {css_class} is never closed")
    return "".join(kept) + content[position:]
