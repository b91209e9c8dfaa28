"""Every problem and every "Edit and run" block works in the browser, whose Python is a newer one, and 32-bit.

One worker holds the files of all pages, since starting one for each would take minutes.
tests/site/test_bundles.py checks that each page's own files are enough.
"""

import os

import pytest
from bs4 import BeautifulSoup

from solutions.problems import load, slugs
from tests.browser.python_panel import own_tab
from tests.support import PAGES, built, page_id

ENGLISH = [page for page in PAGES if page.language == "en" and not page.is_notebook]
ASK = """order => new Promise((done, fail) => {
  window.worker ??= new Worker("assets/js/python/worker.js", { type: "module" });
  worker.onmessage = ({ data }) => {
    if (data.type === "reply") done(data.reply);
    if (data.reason) fail(new Error(data.reason));
    // As in client.js. A worker keeps the inputs of each problem that it has judged.
    if (data.reason || data.bloated) { worker.terminate(); worker = null; }
  };
  worker.postMessage(order);
})"""
DRAW = """async markup => {
  const box = document.createElement("div");
  box.append(...(await import("./assets/js/python/drawing.js")).drawing(markup));
  return box.innerHTML;
}"""


@pytest.fixture(scope="module")
def home(browser, site_url):
    with own_tab(browser, site_url) as tab:
        tab.goto("")
        yield tab


@pytest.fixture(scope="module")
def ask(home, site, site_url):
    names = ["assets/python/core.zip", *(f"{page.url}python.zip" for page in ENGLISH)]
    bundles = [site_url + name for name in names if (site / name).exists()]
    return lambda **job: home.evaluate(ASK, {"job": job, "language": "en", "bundles": bundles})


@pytest.mark.parametrize("page", [page for page in ENGLISH if page.slug], ids=page_id)
def test_the_solution_is_accepted(ask, page):
    """On an example. SENTE_THOROUGH=1 runs all the stages, which takes a few seconds a problem."""
    problem = page.problem
    given = {} if os.environ.get("SENTE_THOROUGH") else {"input": problem.spec.examples[-1].input}
    reply = ask(slug=page.slug, source=problem.solution.source, **given)
    assert reply.get("report", {}).get("verdict") == "AC", reply


@pytest.mark.parametrize("slug", slugs())
def test_each_cpp_program_gets_the_terminal_s_verdict(ask, slug):
    """Through all the stages. tests/problems holds the terminal to the same declared verdicts."""
    for program in (each for each in load(slug).programs if each.language == "cpp"):
        reply = ask(slug=slug, source=program.source, language="cpp")
        allowed = ("AC", "TLE") if program.verdict == "slow" else (program.verdict,)
        assert reply.get("report", {}).get("verdict") in allowed, (program.name, reply)


def shapes(element):
    ignored = ("xmlns", "tabindex")
    return [(tag.name, tag.get_text(), {k: v for k, v in tag.attrs.items() if k not in ignored}) for tag in element()]


@pytest.mark.parametrize("page", ENGLISH, ids=page_id)
def test_each_block_shows_what_the_build_showed(ask, home, site, page):
    for block in built(site, page).select("div.runnable"):
        code = block.code.get_text()
        after = block.find_next_sibling()
        shown = after.select(".printed, .shown") if after and after.css.match(".output, figure:has(> .output)") else []
        pieces = ask(kind="snippet", source=code)["pieces"]
        assert [kind for kind, _ in pieces] == ["text" if each.name == "pre" else "drawing" for each in shown], pieces
        for (kind, content), each in zip(pieces, shown, strict=True):
            if kind == "text":
                assert content == each.get_text(), code
            else:
                assert shapes(BeautifulSoup(home.evaluate(DRAW, content), "html.parser")) == shapes(each), code
