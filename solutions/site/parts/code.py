"""Code from the package, what it outputs, and figures."""

from solutions.site.listings import RUNNABLE, Listing, listing, locate
from solutions.site.page import Page, PageError
from solutions.site.registry import part
from solutions.site.snippets import outputs_html, run_snippet
from solutions.site.syntax import Directive


def captioned(page: Page, html: str, caption: str) -> str:
    if not caption:
        return page.raw(html)
    return page.raw(f"<figure>{html}<figcaption>") + caption + page.raw("</figcaption></figure>")


@part
def code(page: Page, directive: Directive) -> str:
    return listing(page, directive).markdown()


@part
def run(page: Page, directive: Directive) -> str:
    shown = listing(page, directive)
    if shown.is_excerpt:
        raise PageError("`run` takes a whole file")
    outputs = run_snippet(shown.code, str(shown.path))
    if not outputs:
        raise PageError(f"{shown.path} prints and shows nothing")
    return shown.markdown(RUNNABLE) + captioned(page, outputs_html(outputs), directive.text)


@part
def figure(page: Page, directive: Directive) -> str:
    """`@@ figure file.py:function | caption`, for a function that returns a figure or a table."""
    file, _, function = directive.argument.partition(":")
    if not function.isidentifier() or not directive.text:
        raise PageError("write it as: @@ figure figures.py:function | A caption.")
    module = Listing("", locate(page, file)).module
    outputs = run_snippet(f"from {module} import {function}\ndisplay({function}())", directive.argument)
    return captioned(page, "".join(output.html() for output in outputs), directive.text)


@part
def caption(page: Page, directive: Directive) -> str:
    """For the output of the fence above."""
    return page.raw('<div class="caption">') + directive.text + page.raw("</div>")
