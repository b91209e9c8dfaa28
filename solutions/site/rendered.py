"""Under `mkdocs serve`, render a page's Markdown again only if the result can have changed."""

import logging
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

RENDERED: dict[str, tuple[object, dict[str, Any]]] = {}
"""By page: all that went into its last rendering, and the attributes that this gave it."""


def render_once(page: Page, config: MkDocsConfig, files: Files) -> None:
    """Stands in for `page.render`."""
    inputs = (page.markdown, set(files.src_uris), Path(config.config_file_path).read_bytes())
    earlier_inputs, results = RENDERED.get(page.file.src_uri, (None, {}))
    if inputs == earlier_inputs:
        vars(page).update(results)
        # Anchors are checked later, against the pages of this build.
        links = page.links_to_anchors or {}
        page.links_to_anchors = {files.src_uris[file.src_uri]: anchors for file, anchors in links.items()}
        return
    before, warnings, log = dict(vars(page)), CountHandler(level=logging.WARNING), logging.getLogger("mkdocs")
    log.addHandler(warnings)
    try:
        Page.render(page, config, files)
    finally:
        log.removeHandler(warnings)
    # A warning has to be repeated, and the API reference reads docstrings while it is rendered.
    if not warnings.get_counts() and "\n::: " not in (page.markdown or ""):
        changed = {name: value for name, value in vars(page).items() if value is not before.get(name)}
        RENDERED[page.file.src_uri] = inputs, changed
