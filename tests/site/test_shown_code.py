"""The promise: what the built pages show is the tested code, and its real output."""

import ast
import builtins
import json

import nbformat
import pytest
from bs4 import BeautifulSoup
from pytest_markdown_docs.plugin import MarkdownTextFile

from solutions.games.language import speaking
from solutions.judge.compare import is_right, tidy
from solutions.site.checks.brute_force import failed_examples
from solutions.site.pages.localize import localized
from solutions.site.pages.page import Page
from solutions.site.pages.syntax import Fence, blocks
from solutions.site.paths import PACKAGE
from tests.cpp import has_compiler
from tests.page_examples import NEXT_CELL
from tests.site.taken import taken
from tests.support import PAGE_NAMES, PAGES, built, japanese_as_sweep, page_id

every_page = pytest.mark.parametrize("page", PAGES, ids=page_id)
PROBLEM_PAGES = [page for page in PAGES if page.slug]


def python_blocks(article):
    return article.select(".highlight:is(.language-python, .language-py, .language-python3, .language-pycon)")


def code_of(block):
    return block.code.get_text()


def as_shown(path, page):
    return localized(path.read_text("utf-8"), path, page.language)


@every_page
def test_every_rendered_block_is_executed(site, page, request):
    collector = MarkdownTextFile.from_parent(request.session, path=page.file)
    request.config.hook.pytest_collectstart(collector=collector)
    executed = [cell for item in collector.collect() for cell in item.code.split(NEXT_CELL)]
    rendered = list(map(code_of, python_blocks(built(site, page))))
    assert len(rendered) == len(executed)
    for code in rendered:
        assert any(source.rstrip().endswith(code.rstrip()) for source in executed), code


def words(html):
    return BeautifulSoup(html, "html.parser").get_text(" ").split()


@pytest.mark.parametrize("page", japanese_as_sweep(page for page in PAGES if not page.is_notebook), ids=page_id)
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
        assert code_of(block) == as_shown(PACKAGE / block["data-source"], page)
    for fence in blocks(page.body):
        if isinstance(fence, Fence) and fence.is_python:
            assert "__main__" not in fence.code, f"{page.file}:{fence.line}: include programs from the package"
            assert fence.code.count("\n") < 30, f"{page.file}:{fence.line}: move this code into the package"


@pytest.mark.parametrize("page", japanese_as_sweep(PROBLEM_PAGES), ids=page_id)
def test_programs_taken_from_the_page_do_as_declared(site, page, tmp_path):
    problem, article = page.problem, built(site, page)

    def from_the_page(program):
        (block,) = article.select(f'.program[data-source="{program.path.relative_to(PACKAGE).as_posix()}"]')
        assert code_of(block) == as_shown(program.path, page)
        return taken(program, code_of(block), tmp_path)

    solution = from_the_page(problem.solution)
    assert not failed_examples(problem, solution)

    attempts = {shown["data-attempt"]: shown for shown in article.select(".attempt")}
    assert attempts.keys() == problem.attempts.keys()
    for name, attempt in problem.attempts.items():
        if attempt.language == "cpp" and not has_compiler():
            continue  # test_shown_cpp.py gives the notice.
        program = from_the_page(attempt)
        if attempt.verdict == "WA":
            text, *expected, actual = map(code_of, attempts[name].select(".counterexample .highlight"))
            cases, expected = problem.read(text), "".join(expected)
            with speaking(page.language):
                assert program.run(text) == tidy(actual)
            assert is_right(problem, cases, solution.run(text), expected)
            assert not is_right(problem, cases, actual, expected)
        elif not (problem.interactor and attempt.verdict == "TLE"):
            assert not failed_examples(problem, program), name


@pytest.mark.parametrize("page", PROBLEM_PAGES, ids=page_id)
def test_a_problem_page_has_its_parts_and_hides_its_answer(site, page):
    article = built(site, page)
    hints = article.select("h2#hints ~ details.hint")
    assert 3 <= len(hints) == len(article.select("details.hint")) <= 5
    assert all(hint.select(":scope > p") for hint in hints)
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
    cells = [cell for cell in notebook["cells"][1:] if cell["cell_type"] == "code"]
    typed = [block for block in python_blocks(article) if not block.select(".filename")]
    assert [cell["source"].strip() for cell in cells] == [code_of(block).strip() for block in typed]
    assert sum(bool(cell["outputs"]) for cell in cells) == len(article.select(".output")) > 0
    prose = "".join(cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    assert not any(site_only in prose for site_only in ("@@ ", "{#", ".md)"))


class WithoutWording(ast.NodeTransformer):
    def visit_JoinedStr(self, node):
        return ast.Constant("")

    def visit_Constant(self, node):
        return ast.Constant("") if isinstance(node.value, str) else node


def shape(block):
    """All but the comments and the wording of strings. A file that words things with `tr` may differ by more."""
    if (source := block.get("data-source")) and "import tr" in (PACKAGE / source).read_text("utf-8"):
        return source
    return ast.dump(WithoutWording().visit(ast.parse(code_of(block))))


@pytest.mark.parametrize("name", PAGE_NAMES)
def test_both_languages_show_the_same_anchors_hints_and_code(site, name):
    def structure(language):
        article = built(site, Page(name, language))
        anchors = [heading.get("id") for heading in article.select("h1, h2, h3, h4")]
        return anchors, len(article.select("details.hint")), list(map(shape, python_blocks(article)))

    assert structure("en") == structure("ja")
