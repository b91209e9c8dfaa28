"""One build of the site, as seen from any static site generator.

The package's code runs in worker processes that are new for each build. So a build uses every core, and a server that
stays up sees each edit to the package.
"""

import gc
import importlib
import multiprocessing
import os
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from threading import Thread
from typing import Any

from solutions.games.language import LANGUAGES
from solutions.site.pages.navigation import Menu
from solutions.site.pages.page import Page, PageError, is_selected, page_names
from solutions.site.pages.tex import render_math
from solutions.site.publish.destination import write_manifest

MOST_WORKERS = 6


def collect_garbage_rarely() -> None:
    """Searches and parsed pages keep millions of objects, which the default setting scans again and again."""
    gc.set_threshold(100_000, 20, 20)


def start_worker() -> None:
    collect_garbage_rarely()
    end_with_the_parent()


def end_with_the_parent() -> None:
    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    Thread(target=watch, daemon=True).start()


def run_job(name: str, *arguments: object) -> Any:
    """Call a function of `jobs`. It is named, not imported, so that only the workers load it."""
    try:
        return getattr(importlib.import_module("solutions.site.jobs"), name)(*arguments)
    except Exception as error:  # Not every exception survives the way back.
        raise PageError(str(error)) from error


class Builder:
    def __init__(self, site_url: str) -> None:
        workers = min(os.cpu_count() or 1, MOST_WORKERS)
        self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), start_worker)
        self._menus = self._start("menus")
        self._expanded = {name: self._start("expand_page", name, site_url) for name in page_names(LANGUAGES[0])}
        # While the pages are rendered, a core is free for this. A build of a few pages would have to wait for it.
        self._compiler = self._start("prepare_compiler") if is_selected("lab.md") else None
        self.pages: dict[str, Page] = {}

    def _start(self, job: str, *arguments: object) -> Future[Any]:
        return self._pool.submit(run_job, job, *arguments)

    def menu(self, language: str) -> Menu:
        menu: Menu = self._menus.result()[language]
        return menu

    def markdown(self, path: str) -> str:
        """The Markdown for a path like `ja/problems/harlequin.md`."""
        language, _, name = path.partition("/")
        self.pages[path], markdown = self._expanded[name].result()[language]
        return str(markdown)

    def html(self, path: str, rendered: str) -> str:
        page = self.pages[path]
        try:
            page.html = page.restore(render_math(rendered))
        except PageError as error:
            raise PageError(f"{page.file}: {error}") from None
        return page.html

    def publish(self, site: Path) -> None:
        pages = list(self.pages.values())
        indexes = [self._start("search_index", site, pages, language) for language in LANGUAGES]
        jobs = [*indexes, self._start("publish_assets", site, pages), self._start("write_wheel", site)]
        if self._compiler:
            self._compiler.result()
            jobs.append(self._start("cpp_for_the_browser", site))
        for job in jobs:
            job.result()
        write_manifest(site)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
