"""One build of the site, as seen from any static site generator."""

import importlib
import os
import pkgutil
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import indent

from solutions.fingerprint import PACKAGE
from solutions.games.language import SETTING
from solutions.problems import FOLDER, slugs
from solutions.site import parts
from solutions.site.destination import write_manifest
from solutions.site.listings import RUNNABLE, Listing
from solutions.site.navigation import Menu, menu
from solutions.site.notebooks import Cells, cell_outputs, offer_download
from solutions.site.page import Page, PageError
from solutions.site.registry import CLOSING, PARTS, PUBLISHERS
from solutions.site.snippets import outputs_html, run_snippet
from solutions.site.syntax import Directive, Fence, blocks
from solutions.site.tex import render_math
from solutions.site.translations import require_all_pages

for found in pkgutil.iter_modules(parts.__path__):
    importlib.import_module(f"{parts.__name__}.{found.name}")


def is_selected(name: str) -> bool:
    """SENTE_ONLY, a comma-separated list of parts of page names, leaves all other pages as bare headings."""
    return any(word.strip() in name for word in os.environ.get("SENTE_ONLY", "").split(","))


def authors_line(error: Exception) -> str:
    """The last line of a problem's or a chapter's own code that the error passed through, since no traceback is shown."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if any(map(path.is_relative_to, [PACKAGE / "examples", *(FOLDER / slug for slug in slugs())])):
            return f"\n  at {path}:{frame.lineno}: {frame.line}"
    return ""


@contextmanager
def blamed_on(place: object) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = str(error) if isinstance(error, PageError) else f"{type(error).__name__}: {error}"
        raise PageError(f"{place}: {cause}{authors_line(error)}") from error


def expand_block(page: Page, block: Directive | Fence, cells: Cells) -> str:
    if isinstance(block, Directive):
        if block.name not in PARTS:
            raise PageError(f"unknown directive {block.name!r}; there are {', '.join(sorted(PARTS))}")
        return PARTS[block.name](page, block)
    outputs = cells.pop(0) if page.is_notebook else run_snippet(block.code, f"{page.name}:{block.line}")
    return Listing(block.code).markdown("" if page.is_notebook else RUNNABLE) + page.raw(outputs_html(outputs))


def expand(page: Page, cells: Cells) -> str:
    """The page as plain Markdown: directives replaced, and each Python fence followed by its output."""
    pieces = []
    for block in blocks(page.body):
        if isinstance(block, str):
            pieces.append(block)
        elif isinstance(block, Fence) and not block.is_python:
            pieces.append(block.source)
        else:
            with blamed_on(f"{page.file}:{block.line}"):
                pieces.append(indent(expand_block(page, block, cells), block.indent))
    with blamed_on(page.file):
        closing = [section(page) for section in CLOSING] if page.slug else []
    return "\n".join(pieces) + "\n\n".join(["", *page.endings, *closing])


class Builder:
    def __init__(self, site_url: str) -> None:
        require_all_pages()
        self.site_url = site_url
        self.pages: dict[str, Page] = {}

    def begin(self, language: str) -> Menu:
        """Start on a language. The setting stays in the environment, where notebook kernels find it."""
        os.environ[SETTING] = language
        return menu()

    def markdown(self, path: str, execute_notebook: Callable[[], str]) -> str:
        """The Markdown for a path like `ja/problems/harlequin.md`."""
        language, _, name = path.partition("/")
        page = self.pages[path] = Page(name, language)
        if not is_selected(name):
            headings = [line for line in blocks(page.body) if isinstance(line, str) and line.startswith("##")]
            return "\n\n".join([f"# {page.title} {{#top}}", *headings])
        cells = []
        if page.is_notebook:
            cells = cell_outputs(page, execute_notebook)
            offer_download(page, cells, self.site_url)
        return expand(page, list(cells))

    def html(self, path: str, rendered: str) -> str:
        page = self.pages[path]
        with blamed_on(page.file):
            page.html = page.restore(render_math(rendered))
        return page.html

    def publish(self, site: Path) -> None:
        for page in self.pages.values():
            for name, content in page.attachments.items():
                (site / page.url / name).write_bytes(content)
        for publish in PUBLISHERS:
            publish(site, list(self.pages.values()))
        write_manifest(site)
