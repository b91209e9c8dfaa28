"""The text of a built page that search may know. What is left out here cannot be found, so it is never previewed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag

from solutions.site.cache import cached
from solutions.site.pages.tex import emptied

HEADINGS = ("h1", "h2", "h3", "dt")
BLOCKS = (*HEADINGS, "h4", "p", "li", "tr", "dd", "pre", "figcaption")
NOT_PROSE = "[data-widget], .more-practice, .query, .shown, .printed, .download, .filename, .katex-html, annotation, noscript, style, script"
DRAWING = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
SIGNS = {"msub": "_", "msup": "^", "msubsup": "_^", "mfrac": "/"}


@dataclass
class Section:
    anchor: str
    heading: str
    text: str = ""


def flatten_formulas(soup: Tag) -> None:
    """Without its signs, the MathML of 10^9 would read as 109."""
    for formula in reversed(soup.find_all(list(SIGNS))):
        for sign, operand in zip(SIGNS[formula.name], list(formula.children)[1:], strict=False):
            text = operand.get_text()
            operand.replace_with(sign + (text if text.isalnum() else f"({text})"))
    for root in soup.find_all("msqrt"):
        root.insert(0, "√")


def blocks_of(node: Tag) -> Iterator[Tag]:
    for child in node.find_all(recursive=False):
        yield from [child] if child.name in BLOCKS else blocks_of(child)


def text_of(block: Tag) -> str:
    for line_break in block.find_all("br"):
        line_break.replace_with(" ")
    cells = block.find_all(["th", "td"]) or [block]
    return " ".join(" · ".join(cell.get_text() for cell in cells).split())


def sections(html: str, spoilers: str) -> list[Section]:
    return cached(lambda: find_sections(html, spoilers), key=(html, spoilers))


def find_sections(html: str, spoilers: str) -> list[Section]:
    """The prose under each heading, without folds, and without any paragraph that matches the pattern `spoilers`.

    If a heading or code matches, its whole section is about a problem, and is left out too.
    """
    soup = BeautifulSoup(emptied(DRAWING.sub("", html), "katex-html"), "html.parser")
    for element in soup.select(f"{NOT_PROSE}, details"):
        element.extract()
    flatten_formulas(soup)
    found, spoiled = [Section("", "")], set()
    for block in blocks_of(soup):
        text = text_of(block)
        spoils = re.search(spoilers, " ".join([text, *(str(link.get("href")) for link in block.find_all("a"))]))
        if block.name in HEADINGS:
            target = block if block.has_attr("id") else block.find(id=True)
            found.append(Section(str(target["id"]) if target else found[-1].anchor, text))
        elif block.name != "pre" and not spoils:
            found[-1].text = f"{found[-1].text} {text}".strip()
        if spoils and block.name in (*HEADINGS, "pre"):
            spoiled.add(len(found) - 1)
    return [section for number, section in enumerate(found) if number and number not in spoiled]
