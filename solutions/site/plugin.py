"""The MkDocs plugin: it only passes MkDocs' events to the builder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from solutions.site.reloading import PACKAGE, forget_if_edited
from solutions.site.rendered import render_once

if TYPE_CHECKING:
    from solutions.site.builder import Builder

AFTER_I18N = -110


@contextmanager
def reported() -> Iterator[None]:
    """MkDocs prints a PluginError as one message; anything else ends `mkdocs serve`."""
    try:
        yield
    except Exception as error:
        raise PluginError(str(error)) from error


class SentePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    builder: "Builder"
    i18n: Any

    @event_priority(AFTER_I18N)
    def on_config(self, config: MkDocsConfig) -> None:
        # The i18n plugin runs the whole build once more for Japanese, from inside its own on_post_build.
        self.i18n = cast(Any, config.plugins["i18n"])
        with reported():
            if not self.i18n.building:
                forget_if_edited()
                from solutions.site.builder import Builder

                self.builder = Builder(config.site_url or "/")
            config.nav = self.builder.begin(self.i18n.current_language)

    @event_priority(AFTER_I18N)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        # mkdocs-jupyter has replaced a notebook's `render`. Keep that for its outputs, and lay the page out as usual.
        render_notebook = vars(page).get("render", page.render)
        vars(page)["render"] = partial(render_once, page)

        def execute_notebook() -> str:
            render_notebook(config, files)
            return page.content or ""

        with reported():
            return self.builder.markdown(page.file.src_uri, execute_notebook)

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if self.builder.pages[page.file.src_uri].slug:
            # Only the sections, whose names are the same for every problem: a subheading could give the answer away.
            for title in page.toc:
                for section in title.children:
                    section.children = []
        with reported():
            return self.builder.html(page.file.src_uri, html)

    @event_priority(AFTER_I18N)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self.i18n.building:
            with reported():
                self.builder.publish(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]) -> None:
        server.watch(str(PACKAGE))
