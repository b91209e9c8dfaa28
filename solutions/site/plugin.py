"""The one adapter to MkDocs: it passes MkDocs' events to the builder."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, cast

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from solutions.games.language import speaking
from solutions.site.builder import Builder
from solutions.site.pages.page import DEFAULT_SITE_URL
from solutions.site.paths import PACKAGE

FIRST = 100
AFTER_I18N = -110
LAST_RENDERING: dict[str, tuple[object, dict[str, Any]]] = {}
"""By page: all that went into its last rendering, and the attributes that this gave it."""


def render_if_changed(page: Page, config: MkDocsConfig, files: Files) -> None:
    """Stands in for `page.render`, so that a server renders a page again only if the result can have changed."""
    inputs = (page.markdown, set(files.src_uris), Path(config.config_file_path).read_bytes())
    earlier_inputs, results = LAST_RENDERING.get(page.file.src_uri, (None, {}))
    if inputs == earlier_inputs:
        vars(page).update(results)
        # Anchors are checked later, against the pages of this build.
        links = page.links_to_anchors or {}
        page.links_to_anchors = {files.src_uris[file.src_uri]: anchors for file, anchors in links.items()}
        return
    before, warnings, log = dict(vars(page)), CountHandler(level=logging.WARNING), logging.getLogger("mkdocs")
    log.addHandler(warnings)
    try:
        with speaking(page.file.src_uri.partition("/")[0]):  # For the API reference.
            Page.render(page, config, files)
    finally:
        log.removeHandler(warnings)
    # A warning has to be repeated, and the API reference reads docstrings while it is rendered.
    if not warnings.get_counts() and "\n::: " not in (page.markdown or ""):
        changed = {name: value for name, value in vars(page).items() if value is not before.get(name)}
        LAST_RENDERING[page.file.src_uri] = inputs, changed


class SentePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    builder: Builder
    i18n: Any

    @contextmanager
    def reported(self) -> Iterator[None]:
        """MkDocs prints a PluginError as one message; anything else ends `mkdocs serve`."""
        try:
            yield
        except Exception as error:
            self.builder.close()
            raise PluginError(str(error)) from error

    @event_priority(FIRST)
    def _choose_the_language(self, config: MkDocsConfig) -> None:
        # The i18n plugin runs the whole build once more for Japanese, from inside its own on_post_build.
        self.i18n = cast(Any, config.plugins["i18n"])
        # It tells the theme only after mkdocstrings has asked.
        config.plugins["mkdocstrings"].config["locale"] = self.i18n.current_language if self.i18n.building else "en"

    @event_priority(AFTER_I18N)
    def _start_building(self, config: MkDocsConfig) -> None:
        if not self.i18n.building:
            self.builder = Builder(config.site_url or DEFAULT_SITE_URL)
        with self.reported():
            config.nav = self.builder.menu(self.i18n.current_language)

    on_config = CombinedEvent(_choose_the_language, _start_building)

    @event_priority(AFTER_I18N)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.autoescape = True

    @event_priority(AFTER_I18N)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        vars(page)["render"] = partial(render_if_changed, page)
        with self.reported():
            return self.builder.markdown(page.file.src_uri)

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if self.builder.pages[page.file.src_uri].slug:
            # Only the sections, whose names are the same for every problem: a subheading could give the answer away.
            for title in page.toc:
                for section in title.children:
                    section.children = []
        with self.reported():
            return self.builder.html(page.file.src_uri, html)

    @event_priority(AFTER_I18N)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self.i18n.building:
            with self.reported():
                self.builder.publish(Path(config.site_dir))
            self.builder.close()

    def on_build_error(self, *, error: Exception) -> None:
        self.builder.close()

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]) -> None:
        server.watch(str(PACKAGE))
