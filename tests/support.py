"""What several test modules share, apart from fixtures."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from functools import cache

import pytest
from bs4 import BeautifulSoup

from solutions.bench.browser import SUB_PATH
from solutions.games.language import LANGUAGES
from solutions.site.pages.page import Page, is_selected, page_names
from solutions.site.pages.tex import emptied
from solutions.site.paths import PROJECT

PUBLISHED = f"https://sente.example{SUB_PATH}"
PHONE = {"width": 360, "height": 740}
ARTICLE = re.compile(r"<article\b.*</article>", re.DOTALL)
CODE_TOKEN = re.compile(r'<span class="(?:[a-z][a-z0-9]?|cpf)">([^<]*)</span>')
PAGE_NAMES = [name for name in page_names("en") if is_selected(name)]
PAGES = [Page(name, language) for name in PAGE_NAMES for language in LANGUAGES]


def page_id(page):
    return f"{page.language}/{page.name}"


def every(pages, *, smoke=""):
    """Run a browser test on each of these pages, and on the one named `smoke` under `make test` too."""
    cases = [pytest.param(page, marks=pytest.mark.smoke if page_id(page) == smoke else ()) for page in pages]
    return pytest.mark.parametrize("page", cases, ids=page_id)


def japanese_as_sweep(pages):
    """For a test that runs a page's code: `make test` checks that the Japanese page has the same, but for its wording."""
    return [pytest.param(page, marks=pytest.mark.sweep if page.language == "ja" else ()) for page in pages]


def need(program, notice):
    """An optional program: without it a reader's machine skips the test, and CI fails it."""
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(notice)
    return program


def python(*arguments, project=PROJECT, **settings):
    """Run Python in a copy of the project, importing that copy's package."""
    environment = {**os.environ, "PYTHONPATH": str(project), "NO_MKDOCS_2_WARNING": "1", **settings}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=project, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    )


def built(site, page):
    """The article of a page in the built site, with empty formulas and plain code. Tests must not change it."""
    return article_in(site / page.url / "index.html")


@cache
def article_in(file):
    html = ARTICLE.search(file.read_text("utf-8"))[0]
    return BeautifulSoup(CODE_TOKEN.sub(r"\1", emptied(html, "katex")), "html.parser").article


@contextmanager
def no_faults(tab, site_url):
    """Fail on a script error, a console error, a failed request or a request to another origin."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(str(error)),
        "console": lambda message: message.type == "error" and faults.append(message.text),
        "request": lambda request: request.url.startswith(site_url) or faults.append(f"fetches {request.url}"),
        "response": lambda response: response.status >= 400 and faults.append(f"{response.status} {response.url}"),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    try:
        yield
    finally:
        for event, listener in listeners.items():
            tab.remove_listener(event, listener)
    assert not faults, faults
