"""The promise: what the built pages show is the tested code, and its real output."""

import builtins
import json
import subprocess
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup
from pytest_markdown_docs.plugin import MarkdownTextFile

from solutions.fingerprint import PACKAGE
from solutions.judge.compare import is_right, tidy
from solutions.site.page import Page
from solutions.site.syntax import Fence, blocks
from tests.support import NEXT_CELL, PAGE_NAMES, PAGES, built, page_id

every_page = pytest.mark.parametrize("page", PAGES, ids=page_id)
PROBLEM_PAGES = [page for page in PAGES if page.slug]


def python_blocks(article):
    return article.select(".highlight:is(.language-python, .language-py, .language-python3, .language-pycon)")


def code_of(block):
    return block.code.get_text()


@every_page
def test_every_rendered_block_is_executed(site, page, request):
    collector = MarkdownTextFile.from_parent(request.session, path=page.file)
    collector.ihook.pytest_collectstart(collector=collector)
    executed = [cell for item in collector.collect() for cell in item.code.split(NEXT_CELL)]
    rendered = list(map(code_of, python_blocks(built(site, page))))
    assert len(rendered) == len(executed)
    for code in rendered:
        assert any(source.rstrip().endswith(code.rstrip()) for source in executed), code


def words(html):
    return BeautifulSoup(html, "html.parser").get_text(" ").split()


@pytest.mark.parametrize("page", [page for page in PAGES if not page.is_notebook], ids=page_id)
def test_output_beside_a_block_is_its_real_output(site, page, monkeypatch, capsys):
    def display(thing):
        print(*words(thing._repr_html_()) if hasattr(thing, "_repr_html_") else [repr(thing)])

    monkeypatch.setenv("SENTE_LANG", page.language)
    monkeypatch.setattr(builtins, "display", display, raising=False)
    article = built(site, page)
    outputs = 0
    for block in article.select(".runnable"):
        exec(code_of(block), {"__name__": "__main__"})
        beside = block.find_next_sibling()
        shown = beside and (beside if "output" in beside.get("class", []) else beside.select_one("figure > .output"))
        assert (shown.get_text(" ").split() if shown else []) == capsys.readouterr().out.split(), code_of(block)
        outputs += bool(shown)
    # The Lab's tools show a first result of their own, which tests/browser/test_lab.py checks.
    assert outputs == len(article.select(".output:not([data-widget=lab] *, [data-widget=value] *)"))


@every_page
def test_included_files_are_shown_whole_and_fences_hold_no_program(site, page):
    for block in built(site, page).select("[data-source]"):
        assert code_of(block) == (PACKAGE / block["data-source"]).read_text("utf-8")
    for fence in blocks(page.body):
        if isinstance(fence, Fence) and fence.is_python:
            assert "__main__" not in fence.code, f"{page.file}:{fence.line}: include programs from the package"
            assert fence.code.count("\n") < 30, f"{page.file}:{fence.line}: move this code into the package"


def run_alone(code, text, folder):
    (folder / "main.py").write_text(code, "utf-8")
    command = [sys.executable, "-I", "main.py"]
    return subprocess.run(command, cwd=folder, input=text, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("page", PROBLEM_PAGES, ids=page_id)
def test_programs_taken_from_the_page_do_as_declared(site, page, tmp_path):
    problem, article = page.problem, built(site, page)

    def passes_examples(code):
        return all(
            is_right(problem, problem.read(each.input), run_alone(code, each.input, tmp_path), each.output)
            for each in problem.spec.examples
        )

    (solution,) = map(code_of, article.select('.program[data-source$="/solution.py"]'))
    assert solution == problem.solution.read_text("utf-8")
    assert passes_examples(solution)

    attempts = {shown["data-attempt"]: shown for shown in article.select(".attempt")}
    assert attempts.keys() == problem.spec.attempts.keys()
    for name, shown in attempts.items():
        code = code_of(shown.select_one(".program"))
        assert code == problem.attempt(name).read_text("utf-8")
        if problem.spec.attempts[name].verdict == "WA":
            text, expected, actual = map(code_of, shown.select(".counterexample .highlight"))
            cases = problem.read(text)
            assert tidy(run_alone(code, text, tmp_path)) == tidy(actual)
            assert is_right(problem, cases, run_alone(solution, text, tmp_path), expected)
            assert not is_right(problem, cases, actual, expected)
        else:
            assert passes_examples(code), name


@pytest.mark.parametrize("page", PROBLEM_PAGES, ids=page_id)
def test_a_problem_page_has_its_parts_and_hides_its_answer(site, page):
    article = built(site, page)
    assert len(article.select("details.hint")) == 3
    assert not article.select("details.hint[open], details.spoiler[open], details details.hint")
    assert page.body.count("@@ example ") == len(page.problem.spec.examples)
    assert page.meta["description"]
    spoiler = article.select_one("details.spoiler")
    for anchor in ("experiment", "explanation", "solution", "approaches", "verification"):
        assert spoiler.select(f"h2#{anchor}"), anchor
    assert spoiler.select('[data-source$="/experiment.py"]')
    code = ".program, .runnable, .attempt, [data-excerpt]"
    assert len(article.select(code)) == len(spoiler.select(code))


@pytest.mark.parametrize("page", [page for page in PAGES if page.is_notebook], ids=page_id)
def test_a_notebook_downloads_with_the_page_s_code_and_outputs(site, page):
    article = built(site, page)
    notebook = json.loads((site / page.url / article.select_one("a[download]")["href"]).read_bytes())
    nbformat.validate(notebook)
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    typed = [block for block in python_blocks(article) if not block.select(".filename")]
    assert [cell["source"].strip() for cell in cells] == [code_of(block).strip() for block in typed]
    assert sum(bool(cell["outputs"]) for cell in cells) == len(article.select(".output")) > 0
    prose = "".join(cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    assert not any(site_only in prose for site_only in ("@@ ", "{#", ".md)"))


@pytest.mark.parametrize("name", PAGE_NAMES)
def test_both_languages_show_the_same_anchors_hints_and_code(site, name):
    def structure(language):
        article = built(site, Page(name, language))
        anchors = [heading.get("id") for heading in article.select("h1, h2, h3, h4")]
        return anchors, len(article.select("details.hint")), list(map(code_of, python_blocks(article)))

    assert structure("en") == structure("ja")
