"""Commands with the address of the site's own wheel."""

from solutions.site.pages.directives import part
from solutions.site.pages.install import wheel_url
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.syntax import Directive, fence


@part
def wheel(page: Page, directive: Directive) -> str:
    """`@@ wheel pip install WHEEL; sente list` shows the commands, one a line, with the address in place of WHEEL."""
    if "WHEEL" not in directive.argument:
        raise PageError("write it as: @@ wheel pip install WHEEL")
    return fence("\n".join(directive.argument.split("; ")).replace("WHEEL", wheel_url(page)), "text")
