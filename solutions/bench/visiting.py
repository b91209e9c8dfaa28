"""What the benchmarks of pages share: a fresh build of the site, and a Chromium to visit it with."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from solutions.bench.browser import CHROMIUM_FLAGS, SUB_PATH, find_chromium
from solutions.bench.model import MissingTool

if TYPE_CHECKING:
    from playwright.sync_api import Browser

SENTE = [sys.executable, "-P", "-m", "solutions.cli"]


def require_chromium() -> str:
    if not (chromium := find_chromium()):
        raise MissingTool("install Chromium, or set SENTE_CHROMIUM")
    return chromium


@contextmanager
def launching() -> Iterator["Browser"]:
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise MissingTool("install Playwright: pip install playwright") from None
    chromium = require_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@contextmanager
def building(only: str = "") -> Iterator[Path]:
    """The site in a temporary folder. `only` chooses pages, as SENTE_ONLY does."""
    with TemporaryDirectory() as folder:
        command = [*SENTE, "build", "--site-dir", folder, "--site-url", f"http://127.0.0.1{SUB_PATH}"]
        built = subprocess.run(command, env=os.environ | {"SENTE_ONLY": only}, capture_output=True, text=True)
        if built.returncode:
            raise MissingTool(built.stderr.strip())
        yield Path(folder)
