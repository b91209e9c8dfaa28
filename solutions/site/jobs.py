"""The work of a build that runs the package's code. Each function here is called in a worker process."""

import importlib
import pkgutil
from pathlib import Path

from solutions.games.language import LANGUAGES, speaking
from solutions.site import parts
from solutions.site.checks.translations import require_all_pages
from solutions.site.pages.expand import bare_headings, expand
from solutions.site.pages.navigation import Menu, menu
from solutions.site.pages.page import Page, is_selected
from solutions.site.publish.browser_cpp import compiler_files, cpp_for_the_browser
from solutions.site.publish.browser_python import python_for_the_browser
from solutions.site.publish.search import search_index
from solutions.site.publish.styles import style_sheet
from solutions.site.publish.wheel import write_wheel

for found in pkgutil.iter_modules(parts.__path__):
    importlib.import_module(f"{parts.__name__}.{found.name}")

__all__ = [
    "cpp_for_the_browser",
    "expand_page",
    "menus",
    "prepare_compiler",
    "publish_assets",
    "search_index",
    "write_wheel",
]


def menus() -> dict[str, Menu]:
    require_all_pages()
    found = {}
    for language in LANGUAGES:
        with speaking(language):
            found[language] = menu()
    return found


def expand_page(name: str, site_url: str) -> dict[str, tuple[Page, str]]:
    """The page and its Markdown, by language. One worker makes both, since they share their slowest parts."""
    expanded = {}
    for language in LANGUAGES:
        page = Page(name, language, site_url=site_url)
        with speaking(language):
            expanded[language] = page, expand(page) if is_selected(name) else bare_headings(page)
    return expanded


def prepare_compiler() -> None:
    """Fills the cache."""
    compiler_files()


def publish_assets(site: Path, pages: list[Page]) -> None:
    for page in pages:
        for name, content in page.attachments.items():
            (site / page.url / name).write_bytes(content)
    style_sheet(site)
    python_for_the_browser(site, pages)
