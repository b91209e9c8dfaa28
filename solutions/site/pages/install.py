"""How a page tells its reader to get the package."""

import re
from functools import cache
from importlib.metadata import version
from urllib.parse import quote

from solutions.site.pages.page import Page
from solutions.site.pages.syntax import Fence, blocks, fence

DISTRIBUTION = "sente-gote"
WHEEL_TAG = "py3-none-any"
INSTALL_PAGE = "manual/install.md"
IMPORTS_THE_PACKAGE = re.compile(r"^\s*(?:from|import) solutions\b", re.MULTILINE)


@cache
def wheel_name() -> str:
    return f"{DISTRIBUTION.replace('-', '_')}-{version(DISTRIBUTION)}-{WHEEL_TAG}.whl"


def wheel_url(page: Page) -> str:
    """With nothing in it that a shell would need quoted."""
    return quote(page.site_url + wheel_name(), safe=":/%@[]")


def needs_the_package(markdown: str) -> bool:
    fences = (block for block in blocks(markdown) if isinstance(block, Fence) and block.is_python)
    return any(IMPORTS_THE_PACKAGE.search(each.code) for each in fences)


def install_note(page: Page) -> str:
    command = fence(f"pip install --no-deps {wheel_url(page)}", "sh")
    return page.render("install", command=command, manual=page.href(INSTALL_PAGE))
