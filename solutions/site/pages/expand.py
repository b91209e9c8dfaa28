"""Turn a page into plain Markdown: directives replaced, and each Python fence followed by its output."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import indent

from solutions.problems import FOLDER, slugs
from solutions.site.pages.directives import CLOSING, ENCLOSURES, PARTS
from solutions.site.pages.install import INSTALL_PAGE, install_note, needs_the_package
from solutions.site.pages.listings import RUNNABLE, Listing
from solutions.site.pages.notebooks import Cells, cell_outputs, offer_download
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.snippets import run_snippet
from solutions.site.pages.syntax import Directive, Fence, blocks
from solutions.site.paths import PACKAGE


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
            raise PageError(f"unknown directive {block.name!r}; there are {', '.join(sorted(PARTS | ENCLOSURES))}")
        return PARTS[block.name](page, block)
    typed = Listing(block.code)
    outputs = cells.pop(0) if page.is_notebook else run_snippet(typed.shown, f"{page.name}:{block.line}")
    return typed.markdown("" if page.is_notebook else RUNNABLE) + page.render("output", outputs=outputs)


def ends_a_listing(block: str | Directive | Fence) -> bool:
    """Can a note stand before this block without parting a listing from its caption, or hiding in a fold?"""
    if isinstance(block, str):
        return bool(block) and not block[0].isspace()
    return not block.indent and not (isinstance(block, Directive) and block.name == "caption")


def expand_rest(page: Page, rest: Iterator[str | Directive | Fence], cells: Cells, *, advised: bool = False) -> str:
    """The first block that needs the package is followed by the command that installs it."""
    pieces, note = [], ""
    for block in rest:
        if note and ends_a_listing(block):
            pieces.append(note)
            note = ""
        if isinstance(block, str):
            pieces.append(block)
        elif isinstance(block, Fence) and not block.is_python:
            pieces.append(block.source)
        elif isinstance(block, Directive) and block.name in ENCLOSURES:
            pieces.append(ENCLOSURES[block.name](page, expand_rest(page, rest, cells, advised=advised)))
        else:
            with blamed_on(f"{page.file}:{block.line}"):
                pieces.append(indent(expand_block(page, block, cells), block.indent))
            if not advised and needs_the_package(pieces[-1]):
                advised, note = True, install_note(page)
    return "\n".join([*pieces, note])


def expand(page: Page) -> str:
    cells = cell_outputs(page) if page.is_notebook else []
    # The page on installing has the commands in its own text.
    pieces = [expand_rest(page, blocks(page.body), list(cells), advised=page.name == INSTALL_PAGE)]
    with blamed_on(page.file):
        if page.is_notebook:
            pieces.append(offer_download(page, cells))
        pieces += filter(None, (section(page) for section in CLOSING))
    return "\n\n".join(pieces)


def bare_headings(page: Page) -> str:
    """Enough of a page for the links to it to be checked."""
    headings = [line for line in blocks(page.body) if isinstance(line, str) and line.startswith("##")]
    return "\n\n".join([f"# {page.title} {{#top}}", *headings])
