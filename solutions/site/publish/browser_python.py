"""The files that a browser needs to edit and run Python."""

import json
import os
import re
from pathlib import Path

from solutions.site.pages.page import Page
from solutions.site.paths import node_modules
from solutions.site.publish.bundles import archive, core_files, page_files
from solutions.site.publish.vendor import vendor

PYODIDE_LARGE = ("pyodide.asm.wasm", "python_stdlib.zip")
PYODIDE_SMALL = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")
EDITOR_MODULES = (
    "index.js",
    "extensions/commands/index.js",
    "utils/index.js",
    "languages/python.js",
    "prism/languages/python.js",
    "languages/clike.js",
    "prism/languages/cpp.js",
)
IMPORT = re.compile(r'^import (?:.* from )?"(\.[^"]+)";$', re.MULTILINE)
RUNS_PYTHON = re.compile(r'data-widget="(judge|lab|value|runnable)"')


def editor_modules(folder: Path) -> set[str]:
    """The editor's modules that we use, and the chunks that they import. The package has some hundreds more."""
    found: set[str] = set()
    waiting: list[str] = list(EDITOR_MODULES)
    while waiting:
        name = waiting.pop()
        if name not in found and (folder / name).is_file():
            imports = IMPORT.findall((folder / name).read_text(encoding="utf-8"))
            waiting += [Path(os.path.normpath(Path(name).parent / target)).as_posix() for target in imports]
        found.add(name)
    return found


def python_for_the_browser(site: Path, pages: list[Page]) -> None:
    vendor(site, "pyodide", "pyodide", *PYODIDE_LARGE, *PYODIDE_SMALL, "package.json")
    editor = "prism-code-editor/dist"
    vendor(site, "editor", editor, "layout.css", *editor_modules(node_modules() / editor))
    vendor(site, "editor", "prism-code-editor", "LICENSE")

    shared, core = site / "assets" / "python", core_files()
    shared.mkdir(parents=True, exist_ok=True)
    (shared / "core.zip").write_bytes(archive(core))
    # For the progress bar: a server that compresses does not say how long a file really is.
    sizes = {name: (node_modules() / "pyodide" / name).stat().st_size for name in PYODIDE_LARGE}
    (shared / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
    for page in pages:
        if RUNS_PYTHON.search(page.html):
            files = page_files(page.html, page.problem if page.slug else None)
            (site / page.url / "python.zip").write_bytes(archive(files - core))
