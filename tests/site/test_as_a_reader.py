"""With only the published site and an empty environment, every block and every notebook runs."""

import json
import os
import re
import shlex
import shutil
import subprocess
import venv
from importlib.metadata import distribution
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest
from bs4 import BeautifulSoup, SoupStrainer
from nbclient import NotebookClient
from packaging.requirements import Requirement

from solutions.bench.browser import serving
from tests.support import PAGES, PUBLISHED, page_id

pytestmark = pytest.mark.sweep
SHORTER_SWEEP = "grundy_numbers(10**6)", "grundy_numbers(1000)"
"""The full run of grundys_game/sweep.py takes minutes, as its page says."""
LOCALES = {"en": "en_US.UTF-8", "ja": "ja_JP.UTF-8"}


@pytest.fixture(scope="module")
def address(site, tmp_path_factory):
    """A copy of the site, with the address of this server in place of the SITE_URL that it was built for."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("published"), dirs_exist_ok=True)
    with serving(folder) as url:
        for file in (*folder.rglob("*.html"), *folder.rglob("*.ipynb")):
            file.write_bytes(file.read_bytes().replace(PUBLISHED.encode(), url.encode()))
        yield url


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read().decode()


def article_at(address, page):
    return BeautifulSoup(fetch(address + page.url), "html.parser", parse_only=SoupStrainer("article"))


def settings(environment, language="en"):
    """None of ours, and no index: whatever pip gets, it gets from the site."""
    path = os.pathsep.join([str(environment / "bin"), os.defpath])
    offline = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    return {"PATH": path, "HOME": str(environment), "LANG": LOCALES[language], **offline}


def run(command, environment, folder, language="en", text=""):
    done = subprocess.run(
        command, cwd=folder, env=settings(environment, language), input=text, capture_output=True, encoding="utf-8"
    )
    assert not done.returncode, done.stderr
    return done.stdout


def empty_environment(folder, *, with_pip=True):
    venv.create(folder, with_pip=with_pip, symlinks=True)
    return folder


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    """Gives the environment that a command leaves behind; with no command, an empty one."""
    made = {}

    def after(command):
        if command not in made:
            folder = empty_environment(tmp_path_factory.mktemp("reader"), with_pip=bool(command))
            if command:
                run(shlex.split(command), folder, folder)
            made[command] = folder
        return made[command]

    return after


def printed_beside(block):
    """What the page says that the block prints. Its drawings are left out: a terminal shows them as text."""
    beside = block.find_next_sibling()
    output = beside and (beside if "output" in beside.get("class", []) else beside.select_one("figure > .output"))
    return [text.get_text() for text in output.select(".printed")] if output else []


def assert_prints(output, blocks):
    for block in blocks:
        for text in printed_beside(block):
            assert " ".join(text.split()) in " ".join(output.split()), block.code.get_text()


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_every_block_runs_after_the_page_s_own_command(address, reader, page, tmp_path):
    article = article_at(address, page)
    commands = [code.get_text().strip() for code in article.select(".install pre > code")]
    blocks = article.select(".highlight.language-python")

    def run_file(code, text=""):
        environment = reader(commands[0] if re.search(r"^\s*(from|import) solutions", code, re.MULTILINE) else "")
        (tmp_path / "main.py").write_text(code, "utf-8")
        return run(["python", "main.py"], environment, tmp_path, page.language, text)

    if page.is_notebook:
        # Its cells continue one another, and a reader may well paste the excerpts between them too.
        assert_prints(run_file("\n".join(block.code.get_text() for block in blocks)), blocks)
        blocks = [block for block in blocks if block.select(".filename")]
    for block in blocks:
        code = block.code.get_text().replace(*SHORTER_SWEEP)
        if "program" in block["class"] and page.slug:
            # An interactive program needs its judge: test_shown_code.py plays it, alone in an empty folder.
            assert page.problem.interactor or run_file(code, page.problem.spec.examples[0].input).strip()
        else:
            assert_prints(run_file(code), [block])


@pytest.mark.parametrize("page", [page for page in PAGES if page.name == "manual/install.md"], ids=page_id)
def test_the_first_commands_of_the_page_on_installing_give_the_library(address, page, tmp_path):
    commands = article_at(address, page).select_one("pre > code").get_text()
    check = "python -c 'from solutions.games import mex; print(mex([0, 1, 3]))'"
    bare = empty_environment(tmp_path / "bare", with_pip=False)
    assert run(["sh", "-ec", f"{commands}\n{check}"], bare, tmp_path).endswith("\n2\n")


def with_requirements(name, found):
    if (installed := distribution(name)).name not in found:
        found[installed.name] = installed
        for requirement in map(Requirement, installed.requires or ()):
            if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
                with_requirements(requirement.name, found)
    return found


def fresh_jupyter(folder):
    """An environment with a kernel and nothing else. The kernel is linked to ours, so that no index is needed."""
    (packages,) = empty_environment(folder).glob("lib/*/site-packages")
    for installed in with_requirements("ipykernel", {}).values():
        for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (packages / top).exists():
                (packages / top).symlink_to(installed.locate_file(top))
    kernel = folder / "kernels" / "python3"
    kernel.mkdir(parents=True)
    command = [str(folder / "bin" / "python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (kernel / "kernel.json").write_text(json.dumps({"argv": command, "display_name": "Python", "language": "python"}))
    return folder


def words_of(cell):
    def text(output):
        if output.output_type == "stream":
            return output.text
        if "text/html" not in output.data:
            return f" {output.data['text/plain']} "
        return f" {BeautifulSoup(output.data['text/html'], 'html.parser').get_text(' ')} "

    return "".join(map(text, cell.outputs)).split()


@pytest.mark.parametrize("page", [page for page in PAGES if page.is_notebook], ids=page_id)
def test_a_downloaded_notebook_runs_in_a_fresh_jupyter_in_its_own_language(address, page, tmp_path, monkeypatch):
    link = article_at(address, page).select_one("a[download]")["href"]
    notebook = nbformat.reads(fetch(urljoin(address + page.url, link)), as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"][1:]
    saved = list(map(words_of, cells))

    jupyter = fresh_jupyter(tmp_path / "jupyter")
    monkeypatch.setenv("JUPYTER_PATH", str(jupyter))
    other_language = "ja" if page.language == "en" else "en"
    NotebookClient(notebook).execute(cwd=tmp_path, env=settings(jupyter, other_language))
    assert list(map(words_of, cells)) == saved
    assert list(jupyter.glob("lib/*/site-packages/solutions/games"))
