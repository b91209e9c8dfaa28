"""Take the outputs of an executed notebook, and write the `.ipynb` that readers download."""

import json
import os
import re
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urljoin

import jupytext
from bs4 import BeautifulSoup

from solutions.games.language import SETTING, tr
from solutions.site.cache import cached
from solutions.site.pages.install import wheel_url
from solutions.site.pages.listings import Listing, all_listings, listing
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.snippets import Output
from solutions.site.pages.syntax import Directive, blocks

Cells = list[list[Output]]


def outputs_in(html: str) -> Cells:
    """The outputs of each code cell in nbconvert's HTML. The rest of it, 600 KB of styles and scripts, is dropped."""
    cells: Cells = []
    for cell in BeautifulSoup(html, "html.parser").select(".jp-CodeCell:not(.jp-CodeCell .jp-CodeCell)"):
        cells.append([])
        for area in cell.select(".jp-OutputArea-output"):
            if area.get("data-mime-type") == "text/html":
                # HTML parsers lower-case attribute names, and notebooks may be opened by stricter programs.
                cells[-1].append(Output(area.decode_contents().strip().replace("viewbox=", "viewBox="), is_html=True))
            else:
                text = "".join(pre.get_text() for pre in area.select("pre"))
                # The kernel cuts printed text into pieces at moments that differ from run to run.
                earlier = cells[-1].pop().content if cells[-1] and not cells[-1][-1].is_html else ""
                cells[-1].append(Output(earlier + text))
    return cells


def execute(page: Page) -> Cells:
    from mkdocs_jupyter.convert import nb2html  # Slow to import, and a warm cache never needs it.

    # The kernel is a process of its own, which learns its language from the environment.
    # jupyter_nbconvert_config.json encrypts the connection, without which each kernel prints a warning.
    with patch.dict(os.environ, {SETTING: page.language, "JUPYTER_CONFIG_PATH": str(Path(__file__).parent)}):
        return outputs_in(nb2html(str(page.file), execute=True, allow_errors=False))


def cell_outputs(page: Page) -> Cells:
    """The outputs of each cell. An edit to prose does not run the notebook again."""
    sources = [shown.code for _, shown in all_listings(page) if not shown.path]
    try:
        cells = cached(lambda: execute(page), key=(sources, version("mkdocs-jupyter")), code="\n".join(sources))
    except Exception as error:
        plain = re.sub(r"\x1b\[[0-9;]*m", "", str(error))
        raise PageError(f"{page.file}: a cell failed: {plain}") from error
    if len(cells) != len(sources):
        raise PageError(f"{page.file}: {len(sources)} Python fences but {len(cells)} cells; do not indent a cell")
    return cells


def standalone(page: Page, markdown: str) -> str:
    """A Markdown cell without the syntax and the relative links that only the site understands."""
    lines = []
    for block in blocks(markdown):
        if isinstance(block, Directive):
            shown = f"```python\n{listing(page, block).shown}```" if block.name == "code" else block.text
            lines.append(shown)
        else:
            lines.append(re.sub(r" *\{#[\w-]+\}$", "", block) if isinstance(block, str) else block.source)

    def absolute(link: re.Match[str]) -> str:
        target = Page(urljoin(page.name, link[1]), page.language)
        return f"]({urljoin(page.site_url, target.url)}{link[2] or ''})"

    return re.sub(r"\]\(([\w./-]+\.md)(#[\w-]+)?\)", absolute, "\n".join(lines))


def setup_cell(page: Page) -> dict[str, object]:
    # The wheel's version does not change with every edit to the site, so an earlier copy has to give way.
    lines = [
        tr(
            "# Install the site's library (Python 3.11 or newer). `pip install solutions` is someone else's name.",
            "# このサイトのライブラリを入れる（Python 3.11 以上）。`pip install solutions` は無関係の名前なので使わない。",
        ),
        f"%pip install --quiet --no-deps --force-reinstall {wheel_url(page)}",
        "",
        "import os",
        "",
        f'os.environ["{SETTING}"] = "{page.language}"  # '
        + tr("The language of tables and messages.", "表やメッセージの言語"),
    ]
    empty: dict[str, object] = {"metadata": {}, "execution_count": None, "outputs": []}
    return {"id": "setup", "cell_type": "code", "source": "\n".join(lines), **empty}


def ipynb(page: Page, outputs: Cells) -> bytes:
    cells = [setup_cell(page)]
    remaining = enumerate(outputs, 1)
    for index, cell in enumerate(jupytext.reads(page.text, "md").cells):
        common = {"id": f"cell-{index}", "cell_type": cell.cell_type, "metadata": {}}
        if cell.cell_type == "code":
            count, shown = next(remaining)
            saved = [
                {"output_type": "display_data", "metadata": {}, "data": {"text/html": output.content}}
                if output.is_html
                else {"output_type": "stream", "name": "stdout", "text": output.content}
                for output in shown
            ]
            cells.append({**common, "source": Listing(cell.source).shown, "execution_count": count, "outputs": saved})
        elif cell.cell_type == "markdown":
            cells.append({**common, "source": standalone(page, cell.source)})
    metadata = {"kernelspec": page.meta["jupyter"]["kernelspec"]}
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()


def offer_download(page: Page, outputs: Cells) -> str:
    name = f"{page.file.stem}.ipynb"
    page.attachments[name] = ipynb(page, outputs)
    return page.render("download", name=name)
