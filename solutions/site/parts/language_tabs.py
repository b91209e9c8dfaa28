"""One program in Python and in C++, as tabs."""

from collections.abc import Sequence
from textwrap import dedent, indent

from solutions.problems.model.programs import Language
from solutions.site.pages.directives import enclosure, part
from solutions.site.pages.listings import Listing, listing
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.snippets import run_snippet
from solutions.site.pages.syntax import Directive, Fence, blocks

TITLES: dict[Language, str] = {"python": "Python", "cpp": "C++"}


def tab_set(page: Page, code: dict[Language, str]) -> str:
    return page.render("language_tabs", code=code, titles=TITLES)


def language_tabs(page: Page, versions: Sequence[Listing], classes: str) -> str:
    if len(versions) == 1:
        return versions[0].markdown(classes)
    return tab_set(page, {shown.language: shown.markdown(classes) for shown in versions})


@enclosure
def tabs(page: Page, markdown: str) -> str:
    """From here on, a block of C++ that directly follows a block of Python shares a set of tabs with it."""
    pieces: list[str] = []
    python: tuple[int, Fence] | None = None
    for block in blocks(markdown):
        assert not isinstance(block, Directive)
        if isinstance(block, str):
            pieces.append(block)
            python = None if block.strip() else python
        elif python and block.language == "cpp" and block.indent == python[1].indent:
            both = tab_set(page, {"python": dedent(python[1].source), "cpp": dedent(block.source)})
            pieces[python[0] :] = [indent(both, block.indent)]
            python = None
        else:
            python = (len(pieces), block) if block.is_python else None
            pieces.append(block.source)
    return "\n".join(pieces)


@part
def prints(page: Page, directive: Directive) -> str:
    """`@@ prints file.py` shows its output, under tabs. The tests hold the C++ beside it to the same output."""
    program = listing(page, directive)
    outputs = run_snippet(program.code, str(program.path))
    if not outputs:
        raise PageError(f"{program.path} prints nothing")
    return page.render("shown", outputs=outputs)
