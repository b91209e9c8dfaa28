import os
import shutil

import pytest
from filelock import FileLock

from solutions.bench.browser import CHROMIUM_FLAGS, find_chromium, serving
from tests.support import PHONE, PUBLISHED, need, no_faults, python


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("SENTE_LANG", "en")


@pytest.fixture(scope="session")
def pypy():
    return need(shutil.which("pypy3"), "PyPy was not found: put pypy3 on PATH to run the solutions on it")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. Parallel workers share one build."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder, finished = shared / "site", shared / "site.done"
    with FileLock(shared / "site.lock"):
        if not finished.exists():
            # A partial build is for work in progress, whose links may lead to pages not yet written.
            strict = [] if os.environ.get("SENTE_ONLY") else ["--strict"]
            build = python("-m", "mkdocs", "build", *strict, "-d", folder, SITE_URL=PUBLISHED)
            finished.write_text(build.stdout if build.returncode else "", "utf-8")
    if failure := finished.read_text("utf-8"):
        pytest.fail(f"the site does not build:\n{failure[-3000:]}", pytrace=False)
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    """The address of the built site, served under a sub-path."""
    with serving(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = need(
        find_chromium(), "Chromium was not found: put it on PATH or set SENTE_CHROMIUM to run browser tests"
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def tab(browser, site_url):
    """A Playwright page with empty storage; `tab.goto("ja/")` is relative to the site. A script error fails the test."""
    with browser.new_context(base_url=site_url) as context:
        errors = []
        context.on("weberror", lambda event: errors.append(event.error))
        yield context.new_page()
    assert not errors


@pytest.fixture(scope="session")
def lasting_tab(browser, site_url):
    with browser.new_context(base_url=site_url, viewport=PHONE) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        yield context.new_page()


@pytest.fixture
def phone(lasting_tab, site_url):
    """A narrow tab, kept open between the tests of all pages because a new one is slow. They must store nothing."""
    lasting_tab.emulate_media(color_scheme="light")
    with no_faults(lasting_tab, site_url):
        yield lasting_tab
