"""Code from the package, what it outputs, and figures."""

from solutions.site.pages.directives import part
from solutions.site.pages.listings import RUNNABLE, Listing, listing, locate
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.snippets import run_snippet
from solutions.site.pages.syntax import Directive


@part
def code(page: Page, directive: Directive) -> str:
    return listing(page, directive).markdown()


@part
def run(page: Page, directive: Directive) -> str:
    included = listing(page, directive)
    if included.is_excerpt or included.language != "python":
        raise PageError("`run` takes a whole Python file")
    outputs = run_snippet(included.shown, str(included.path))
    if not outputs:
        raise PageError(f"{included.path} prints and shows nothing")
    template = "figure" if directive.text else "output"
    return included.markdown(RUNNABLE) + page.render(
        template, content="output", outputs=outputs, caption=directive.text
    )


@part
def figure(page: Page, directive: Directive) -> str:
    """`@@ figure file.py:function | caption`, for a function that returns a figure or a table."""
    file, _, function = directive.argument.partition(":")
    if not function.isidentifier() or not directive.text:
        raise PageError("write it as: @@ figure figures.py:function | A caption.")
    module = Listing("", locate(page, file)).module
    outputs = run_snippet(f"from {module} import {function}\ndisplay({function}())", directive.argument)
    return page.render("figure", content="shown", outputs=outputs, caption=directive.text)


@part
def caption(page: Page, directive: Directive) -> str:
    """For the output of the fence above."""
    return page.render("caption", caption=directive.text)
