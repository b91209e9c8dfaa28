"""What a page hands to the browser's Python is enough, and is no more than that."""

import compileall
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import PAGES, built, page_id

# -I -S: no installed package and no checkout to fall back on, as in the browser.
CHECK = """
import ast, sys
sys.path.insert(0, ".")
import solutions.judge.browser.handler
slug, *blocks = sys.argv[1:]
for node in (node for block in blocks for node in ast.walk(ast.parse(block))):
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        exec(ast.unparse(node), {})
if slug:
    problem = solutions.problems.load(slug)
    assert problem.larger_inputs.LARGEST and all(program.source for program in problem.programs)
    print(bool(problem.checker))
"""


@pytest.fixture(scope="module")
def core(site, tmp_path_factory):
    """Unpacked, and compiled once for all pages."""
    folder = tmp_path_factory.mktemp("core")
    shutil.unpack_archive(site / "assets/python/core.zip", folder)
    compileall.compile_dir(folder, quiet=1)
    return folder


@pytest.mark.parametrize("page", [page for page in PAGES if page.language == "en"], ids=page_id)
def test_a_page_s_bundle_holds_all_that_its_blocks_and_its_judge_import(site, core, page, tmp_path):
    article = built(site, page)
    blocks = article.select("div.runnable")
    assert all(block.get("data-widget") == "runnable" for block in blocks)
    bundle = site / page.url / "python.zip"
    assert bundle.exists() == bool(blocks or page.slug or page.name == "lab.md")
    if bundle.exists():
        assert bundle.read_bytes() == (site / "ja" / page.url / "python.zip").read_bytes()
        shutil.copytree(core, tmp_path, dirs_exist_ok=True)
        shutil.unpack_archive(bundle, tmp_path)
        command = [sys.executable, "-I", "-S", "-c", CHECK, page.slug or "", *(b.code.get_text() for b in blocks)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert not page.slug or done.stdout.split()[-1] == str(bool(page.problem.checker))


def test_the_core_holds_no_problem_and_nothing_of_the_site(site):
    with zipfile.ZipFile(site / "assets/python/core.zip") as core:
        names = core.namelist()
    assert {name.split("/")[1] for name in names} == {"__init__.py", "games", "judge", "problems"}
    assert {name.split("/")[2] for name in names if name.startswith("solutions/problems/")} == {"__init__.py", "model"}
