"""How pytest sees the pages, and how `pytest -k SLUG` keeps to one problem."""

import os
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from solutions.problems import slugs
from solutions.site.builder import collect_garbage_rarely
from solutions.site.pages.page import Page
from solutions.site.paths import DOCS
from tests.page_examples import PageParser

COLLECTING = SimpleNamespace(page=None)


def chosen_problems(config):
    """The slugs of `-k SLUG` or `-k "SLUG or SLUG"`; none for any other expression."""
    words = re.split(r"\s+or\s+", config.option.keyword.strip())
    return words if set(words) <= set(slugs()) else []


def pytest_configure(config):
    collect_garbage_rarely()
    if chosen := chosen_problems(config):
        os.environ["SENTE_ONLY"] = ",".join(f"problems/{slug}.md" for slug in chosen)


def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since browser tests spend much of their time waiting."""
    return 2 if chosen_problems(config) else min((os.cpu_count() or 1) + 1, 6)


def pytest_ignore_collect(collection_path, config):
    chosen = chosen_problems(config)
    return (bool(chosen) and collection_path.suffix == ".md" and collection_path.stem not in chosen) or None


@pytest.hookimpl(tryfirst=True)  # Before -m deselects.
def pytest_collection_modifyitems(config, items):
    smoked = set()
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            # Of a test that runs in both languages, or on several pages, one case is enough for a smoke test.
            if item.get_closest_marker("smoke") and item.function not in smoked:
                smoked.add(item.function)
            else:
                item.add_marker("sweep")

    def needs_site(item):
        return "site" in getattr(item, "fixturenames", ())

    if chosen_problems(config):
        # Only the problem's own pages are built, so a test that merely mentions it may lack the others.
        items[:] = [item for item in items if not needs_site(item) or {"page", "name"} & set(item.fixturenames)]
    # Workers get the tests in slices. With these first, one builds the site while the others have no need of it.
    modules_on_the_site = {item.path for item in items if needs_site(item)}
    items.sort(key=lambda item: item.path not in modules_on_the_site)


def pytest_collectstart(collector):
    path = Path(collector.path)
    COLLECTING.page = None
    if path.suffix == ".md" and path.is_relative_to(DOCS):
        language, *name = path.relative_to(DOCS).parts
        COLLECTING.page = Page("/".join(name), language)


def pytest_markdown_docs_markdown_it():
    return PageParser(COLLECTING.page) if COLLECTING.page else None
