"""A first view is light: all that a page fetches before the reader does anything, gzipped, fonts aside."""

import gzip
import re
from functools import cache

import pytest

from tests.support import PAGES, page_id

BUDGET = 100_000
FETCHED = re.compile(r'<(?:script|img)\b[^>]*\bsrc="([^"]+)"|<link rel="(?:stylesheet|icon)"[^>]*\bhref="([^"]+)"')
STATIC_IMPORT = re.compile(r'^import (?:[^;"]* from )?"([^"]+)";', re.MULTILINE)


@cache
def with_imports(file):
    names = STATIC_IMPORT.findall(file.read_text("utf-8")) if file.suffix == ".js" else []
    return {file}.union(*(with_imports((file.parent / name).resolve()) for name in names))


def first_view(site, url):
    page = (site / url / "index.html").resolve()
    html = page.read_text("utf-8")
    named = [page.parent / (source or link) for source, link in FETCHED.findall(html)]
    named += [site / f"assets/js/{widget}.js" for widget in re.findall(r'<[^<>]* data-widget="([\w-]+)"', html)]
    return {page}.union(*(with_imports(file.resolve()) for file in named))


@cache
def gzipped(file):
    return len(gzip.compress(file.read_bytes(), compresslevel=6))


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_a_first_view_is_within_the_budget(site, page):
    assert sum(map(gzipped, first_view(site, page.url))) <= BUDGET


def test_the_count_misses_nothing_that_a_browser_fetches(tab, site, site_url):
    url, fetched = "ja/problems/switches/", []
    tab.on("request", lambda request: fetched.append(request.url.removeprefix(site_url)))
    tab.set_viewport_size({"width": 360, "height": 740})
    tab.goto(url, wait_until="networkidle")
    files = {(site / name).resolve() for name in fetched if name != url and not name.endswith(".woff2")}
    assert set() < files <= first_view(site, url)
