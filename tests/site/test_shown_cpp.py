"""The promise, for C++: every block of the built pages compiles, runs, and is the same in both languages."""

import pytest
from bs4 import BeautifulSoup
from markdown import markdown
from pygments.lexers import CppLexer
from pygments.token import Comment

from solutions.judge.runs import CompileError
from solutions.site.checks.brute_force import failed_examples
from solutions.site.checks.native import SANITIZED, STRICT
from solutions.site.pages.page import Page
from tests.cpp import compiled
from tests.examples.pasted import run
from tests.site.taken import taken
from tests.support import PAGE_NAMES, PAGES, built, japanese_as_sweep, page_id

# A fence keeps its author's spelling of the language, and one that the highlighter does not know becomes text.
SPELLINGS = ", ".join(f'[class~="language-{name}" i]' for name in ("cpp", "c++", "c"))
CPP_BLOCKS = f'.highlight:is({SPELLINGS}, .language-text:-soup-contains("#include", "std::", "int main("))'


def tokens(block):
    """All but the comments and the spacing."""
    lexed = CppLexer().get_tokens(block.code.get_text())
    return [text.strip() for kind, text in lexed if text.strip() and kind not in (Comment.Single, Comment.Multiline)]


def check_same_code(english, japanese):
    assert list(map(tokens, english.select(CPP_BLOCKS))) == list(map(tokens, japanese.select(CPP_BLOCKS)))


def check_on_the_examples(block, problem):
    (program,) = (each for each in problem.programs if each.path.as_posix().endswith(block["data-source"]))
    failed = failed_examples(problem, taken(program, block.code.get_text(), None))
    assert program.verdict == "WA" or (problem.interactor and program.verdict == "TLE") or not failed, program.path


def check_alone(block, folder, flags=STRICT):
    """A block without `main` is given an empty one. Any output that the page shows under its tabs must be its own."""
    code = block.code.get_text() + ("" if "main" in tokens(block) else "\nint main() {}\n")
    done = run([compiled(code, flags)], cwd=folder)
    assert (done.returncode, done.stderr) == (0, ""), code
    tabs = block.find_parent(class_="language-tabs")
    beneath = tabs and tabs.find_next_sibling()
    if beneath and "printed" in beneath.get("class", []):
        assert done.stdout.rstrip() == beneath.get_text()


@pytest.mark.parametrize("name", PAGE_NAMES)
def test_both_languages_show_the_same_cpp(site, name):
    check_same_code(built(site, Page(name, "en")), built(site, Page(name, "ja")))


@pytest.mark.parametrize("page", japanese_as_sweep(PAGES), ids=page_id)
def test_every_cpp_block_compiles_and_runs(site, page, tmp_path):
    for block in built(site, page).select(CPP_BLOCKS):
        if "program" in block["class"]:
            check_on_the_examples(block, page.problem)
        else:
            check_alone(block, tmp_path)


@pytest.mark.sweep
@pytest.mark.parametrize("page", [page for page in PAGES if page.language == "en"], ids=page_id)
def test_the_cpp_of_the_chapters_is_clean_under_the_sanitizers(site, page, tmp_path):
    for block in built(site, page).select(f"{CPP_BLOCKS}:not(.program)"):
        check_alone(block, tmp_path, SANITIZED)


@pytest.mark.parametrize("page", [page for page in PAGES if page.slug], ids=page_id)
def test_a_problem_shows_all_its_cpp_and_has_tabs_only_for_two_solutions(site, page):
    article, problem = built(site, page), page.problem
    shown = [block["data-source"].rpartition("/")[2] for block in article.select(f"{CPP_BLOCKS}.program")]
    assert sorted(shown) == sorted(each.path.name for each in problem.programs if each.language == "cpp")
    in_tabs = [block["data-source"].rpartition("/")[2] for block in article.select(".language-panel .program")]
    assert in_tabs == (["solution.py", "solution.cpp"] if len(problem.solutions) > 1 else [])


def article_with(code, printed=None, spelling="cpp"):
    html = markdown(
        f"```{spelling}\n{code}\n```",
        extensions=["pymdownx.highlight", "pymdownx.superfences"],
        extension_configs={"pymdownx.highlight": {"pygments_lang_class": True}},
    )
    beneath = f'<pre class="printed">{printed}</pre>' if printed else ""
    return BeautifulSoup(f'<div class="language-tabs">{html}</div>{beneath}', "html.parser")


@pytest.mark.parametrize("spelling", ["cpp", "c++", "C++", "{.cpp}", "cxx", ""])
def test_a_fence_is_found_however_its_language_is_spelt(spelling):
    assert article_with("int main() {}", spelling=spelling).select(CPP_BLOCKS)


@pytest.mark.parametrize(
    ("code", "printed", "failure"),
    [
        ("int twice(int n) { return 2 * m; }", None, CompileError),
        ("int main() { int unused; }", None, CompileError),
        ("#include <cassert>\nint main() { assert(7 / 2 == 4); }", None, AssertionError),
        ('#include <cstdio>\nint main() { std::puts("First"); }', "Second", AssertionError),
    ],
    ids=["error", "warning", "crash", "output"],
)
def test_a_broken_block_is_caught(code, printed, failure, tmp_path):
    with pytest.raises(failure):
        check_alone(article_with(code, printed).select_one(CPP_BLOCKS), tmp_path)


def test_the_languages_may_differ_in_comments_alone():
    english = article_with('#include <map>\n// One.\nauto a = "x // y";\n')
    check_same_code(english, article_with('#include <map>\n// 一つ。\n// 二つ。\nauto a = "x // y";  /* 三つ */\n'))
    for other in ('#include <set>\nauto a = "x // y";\n', '#include <map>\nauto a = "x // z";\n', ""):
        with pytest.raises(AssertionError):
            check_same_code(english, article_with(other))
