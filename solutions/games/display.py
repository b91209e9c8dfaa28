"""One way to show a result, whether the code runs in a terminal, a notebook or a page."""

import builtins


def show(*things: object) -> None:
    """Show tables and figures: drawn in a notebook or a page, as text in a terminal."""
    # IPython provides this builtin, and so do the site's page builder and its lab.
    display = getattr(builtins, "display", print)
    for thing in things:
        if isinstance(thing, str):
            print(thing)
        else:
            display(thing)
