"""Take the outputs of an executed notebook, and write the `.ipynb` that readers download."""

import json
import re
from collections.abc import Callable
from importlib.metadata import version
from urllib.parse import urljoin

import jupytext
from bs4 import BeautifulSoup

from solutions.games.language import tr
from solutions.site.cache import cached
from solutions.site.listings import all_listings, listing
from solutions.site.page import Page, PageError
from solutions.site.snippets import Output
from solutions.site.syntax import Directive, blocks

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


def cell_outputs(page: Page, execute: Callable[[], str]) -> Cells:
    """The outputs of each cell. `execute` runs the notebook and returns its HTML; an edit to prose does not call it."""
    sources = [shown.code for _, shown in all_listings(page) if not shown.path]
    key = (page.language, sources, version("mkdocs-jupyter"))
    try:
        cells = cached(lambda: outputs_in(execute()), key=key, code="\n".join(sources))
    except Exception as error:
        plain = re.sub(r"\x1b\[[0-9;]*m", "", str(error))
        raise PageError(f"{page.file}: a cell failed: {plain}") from error
    if len(cells) != len(sources):
        raise PageError(f"{page.file}: {len(sources)} Python fences but {len(cells)} cells; do not indent a cell")
    return cells


def standalone(page: Page, markdown: str, site_url: str) -> str:
    """A Markdown cell without the syntax and the relative links that only the site understands."""
    lines = []
    for block in blocks(markdown):
        if isinstance(block, Directive):
            shown = f"```python\n{listing(page, block).code}```" if block.name == "code" else block.text
            lines.append(shown)
        else:
            lines.append(re.sub(r" *\{#[\w-]+\}$", "", block) if isinstance(block, str) else block.source)

    def absolute(link: re.Match[str]) -> str:
        target = Page(urljoin(page.name, link[1]), page.language)
        return f"]({urljoin(site_url, target.url)}{link[2] or ''})"

    return re.sub(r"\]\(([\w./-]+\.md)(#[\w-]+)?\)", absolute, "\n".join(lines))


def ipynb(page: Page, outputs: Cells, site_url: str) -> bytes:
    cells: list[dict[str, object]] = []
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
            cells.append({**common, "source": cell.source, "execution_count": count, "outputs": saved})
        elif cell.cell_type == "markdown":
            cells.append({**common, "source": standalone(page, cell.source, site_url)})
    metadata = {"kernelspec": page.meta["jupyter"]["kernelspec"]}
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()


def offer_download(page: Page, outputs: Cells, site_url: str) -> None:
    name = f"{page.file.stem}.ipynb"
    page.attachments[name] = ipynb(page, outputs, site_url)
    label = tr(f"Download {name}", f"{name} をダウンロード")
    note = tr(
        "It needs a kernel in which the <code>solutions</code> package is installed, such as the project's <code>.venv</code>.",
        "<code>solutions</code> パッケージが入ったカーネル（プロジェクトの <code>.venv</code> など）で実行できます。",
    )
    page.endings.append(page.raw(f'<p class="download"><a href="{name}" download>{label}</a><br>{note}</p>'))
