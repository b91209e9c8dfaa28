"""Make pytest-markdown-docs see each page's code as a reader does: included files and folded fences too."""

from pathlib import Path
from types import SimpleNamespace

from markdown_it.token import Token

from solutions.site.listings import all_listings
from solutions.site.page import Page
from solutions.site.paths import DOCS
from tests.support import NEXT_CELL

COLLECTING = SimpleNamespace(page=None)


class PageParser:
    def __init__(self, page):
        self.page = page

    def parse(self, _text):
        tokens, cells = [], []
        for line, listing in all_listings(self.page):
            if self.page.is_notebook and not listing.path:
                cells.append(listing.code)
            else:
                # An excerpt needs the names of the module that it was cut from.
                setting = f"import {listing.module} as m; globals().update(vars(m))\n" if listing.is_excerpt else ""
                tokens.append(python_fence(line, setting + listing.code))
        # A notebook's cells depend on each other, so they make one test.
        return [*tokens, python_fence(1, NEXT_CELL.join(cells))] if cells else tokens


def python_fence(line, code):
    return Token("fence", "code", 0, info="python", content=code, map=[line - 1, line])


def pytest_collectstart(collector):
    path = Path(collector.path)
    COLLECTING.page = None
    if path.suffix == ".md" and path.is_relative_to(DOCS):
        language, *name = path.relative_to(DOCS).parts
        COLLECTING.page = Page("/".join(name), language)


def pytest_markdown_docs_markdown_it():
    return PageParser(COLLECTING.page) if COLLECTING.page else None
