"""Break a copy of the project on purpose: each fault must stop the build or the tests, naming the file."""

import os
import shutil
import socket
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from solutions.site.paths import PROJECT, cache_folder
from tests.support import python

pytestmark = pytest.mark.sweep
FOLDER = "solutions/problems/harlequin"
PAGE = "docs/en/problems/harlequin.md"
NOTEBOOK = "docs/en/notebooks/table_to_theorem.md"


@pytest.fixture
def project(tmp_path):
    for name in ("solutions", "docs", "tests"):
        shutil.copytree(PROJECT / name, tmp_path / name)
    for name in ("mkdocs.yml", "conftest.py", "pyproject.toml"):
        shutil.copy(PROJECT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(PROJECT / "node_modules")
    return tmp_path


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def settings(only):
    # Sharing the cache is quick, and shows too that a warm cache hides no fault.
    return {"SENTE_ONLY": only, "SENTE_CACHE": str(cache_folder())}


def build(project, only="problems/harlequin"):
    return python("-m", "mkdocs", "build", "--strict", project=project, **settings(only))


def test_the_unbroken_copy_builds(project):
    done = build(project)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (f"{FOLDER}/solution.py", "return any(", "return all(", "where the brute force says"),
        (f"{FOLDER}/problem.toml", 'output = "first', 'output = "second', "key 'examples[1]'"),
        (f"{FOLDER}/problem.toml", "level = 2", "level = 9", "key 'level'"),
        (f"{FOLDER}/attempts/nim_sum.py", "reduce(xor, apples) != 0", "any(n % 2 for n in apples)", "no input refutes"),
        (PAGE, "@@ code rules.py:moves", "@@ code rulez.py:moves", "no Python or C++ file 'rulez.py'"),
        (PAGE, "$N$ colours", r"$\frak{N$ colours", "bad TeX"),
        (PAGE, "(circle_game.md)", "(square_game.md)", "square_game.md"),
        (PAGE, "(circle_game.md)", "(circle_game.md#nowhere)", "#nowhere"),
        (PAGE, "from functools import cache", "from functools import cash", "ImportError"),
        (NOTEBOOK, "```python\n", "```python\n1 / 0\n", "ZeroDivisionError"),
    ],
    ids=["solution", "example", "toml", "attempt", "include", "tex", "link", "anchor", "fence", "cell"],
)
def test_a_fault_stops_the_build(project, file, old, new, message):
    edit(project / file, old, new)
    done = build(project, "table_to_theorem" if file == NOTEBOOK else "problems/harlequin")
    assert done.returncode != 0
    assert file.removeprefix("docs/") in done.stdout
    assert message in done.stdout


def test_an_exception_in_a_problems_code_is_traced_to_its_line(project):
    rules = project / FOLDER / "rules.py"
    edit(rules, "if remaining != apples:", "if remaining != pears:")
    line = rules.read_text("utf-8").partition("pears")[0].count("\n") + 1
    done = build(project)
    assert "NameError" in done.stdout
    assert f"{FOLDER}/rules.py:{line}: if remaining != pears:" in done.stdout


def test_bench_names_a_malformed_problem_without_a_traceback(project):
    edit(project / FOLDER / "problem.toml", "level = 2", "level = 9")
    done = python("-m", "solutions.cli", "bench", "--no-save", "harlequin", project=project)
    assert done.returncode == 2
    assert "key 'level'" in done.stdout
    assert "Traceback" not in done.stdout


def test_a_missing_translation_stops_the_build(project):
    (project / "docs/ja/problems/harlequin.md").unlink()
    done = build(project)
    assert done.returncode != 0
    assert "docs/ja/problems/harlequin.md is missing" in done.stdout


def pytest_in(project, *arguments):
    return python(
        "-m", "pytest", "-q", "-n0", "-p", "no:cacheprovider", *arguments, project=project, **settings("harlequin")
    )


def test_a_folded_fence_is_run_by_pytest(project):
    edit(project / PAGE, '"Hint 1"\n', '"Hint 1"\n\n    ```python\n    assert 1 + 1 == 3\n    ```\n')
    done = pytest_in(project, PAGE)
    assert f"FAILED {PAGE}" in done.stdout
    assert "1 failed" in done.stdout


def test_a_change_to_one_language_fails_until_it_is_confirmed(project):
    edit(project / PAGE, "Who wins if", "Who is the winner if")
    check = "tests/site/test_translations.py"
    failed = pytest_in(project, check)
    assert f"{PAGE} has changed" in failed.stdout
    assert "make confirm PAGES=problems/harlequin.md" in failed.stdout
    assert python("-m", "solutions.site.checks.translations", PAGE, project=project).returncode == 0
    assert pytest_in(project, check).returncode == 0


def test_pages_that_differ_in_outline_cannot_be_confirmed(project):
    edit(project / PAGE, "{#copying}", "{#copy}")
    done = python("-m", "solutions.site.checks.translations", PAGE, project=project)
    assert done.returncode != 0
    assert "#copy}" in done.stdout


REBUILD = """
import logging
from pathlib import Path
from mkdocs.commands.build import build
from mkdocs.config import load_config
logging.basicConfig()
build(load_config())
print("second build", flush=True)
target = Path("docs/en/problems/circle_game.md")
target.write_text(target.read_text("utf-8").replace("{#hints}", "{#tips}"), "utf-8")
build(load_config())
"""


def test_a_rebuild_checks_the_links_of_pages_that_did_not_change(project):
    edit(project / PAGE, "(circle_game.md)", "(circle_game.md#hints)")
    edit(project / "docs/en/problems/stones.md", "\n## ", "\n## [Dead](square_game.md)\n\n## ")
    done = python("-c", REBUILD, project=project, **settings("problems/harlequin"))
    first, second = done.stdout.split("second build")
    assert "circle_game.md#hints" not in first
    assert "circle_game.md#hints" in second
    assert "square_game.md" in second


def wait_for(url, text):
    deadline = time.monotonic() + 240
    while time.monotonic() < deadline:
        try:
            if text in urlopen(url, timeout=60).read().decode():
                return
        except OSError:
            pass
        time.sleep(0.3)
    pytest.fail(f"{url} never showed {text!r}")


def test_a_running_server_shows_edits_to_a_page_and_to_a_module_that_it_only_imports(project):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    environment = {**os.environ, "PYTHONPATH": str(project), **settings("problems/harlequin")}
    environment.pop("SITE_URL", None)
    command = [sys.executable, "-m", "mkdocs", "serve", "--quiet", "--dev-addr", address]
    with subprocess.Popen(command, cwd=project, env=environment) as server:
        try:
            url = f"http://{address}/ja/problems/harlequin/"
            wait_for(url, "Harlequin")
            edit(project / "solutions/games/drawing.py", '"sente-figure"', '"sente-figure edited"')
            wait_for(url, "sente-figure edited")
            edit(project / "docs/ja/problems/harlequin.md", "\n@@ formats", "\n書き足した文です。\n\n@@ formats")
            wait_for(url, "書き足した文です。")
        finally:
            server.terminate()


def test_a_program_that_fails_its_example_fails_the_examples_of_the_pages(project):
    edit(project / FOLDER / "solution.py", 'print("first" if', 'print("First" if')
    done = pytest_in(project, PAGE)
    assert "prints 'First' for example 1" in done.stdout
    assert "1 failed" in done.stdout


def test_a_changed_solution_fails_until_it_is_timed(project):
    edit(project / FOLDER / "solution.py", "def main() -> None:", "def main() -> None:\n    sum(range(10**8))")
    done = pytest_in(project, "tests/bench/test_targets.py", "-k", "harlequin")
    assert "run: sente bench solutions/harlequin" in done.stdout


def test_a_new_problem_passes_its_checks_as_it_is_written(project):
    assert python("-m", "solutions.site.scaffold", "my_game", project=project).returncode == 0
    assert python("-m", "solutions.site.checks.pinning", "my_game", project=project).returncode == 0
    assert python("-m", "solutions.cli", "bench", "solutions/my_game", project=project).returncode == 0
    done = pytest_in(project, "-k", "my_game", "-m", "")
    assert done.returncode == 0, done.stdout
    for tool in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]):
        done = python("-m", *tool, "solutions/problems/my_game", project=project)
        assert done.returncode == 0, done.stdout
