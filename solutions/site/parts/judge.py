"""The judge on a problem's page, and the files that the browser needs to run Python."""

import json
import os
import re
from html import escape
from pathlib import Path

from solutions.games.language import tr
from solutions.judge.browser import TIME_SCALE
from solutions.judge.core import TIMES_THE_SOLUTION
from solutions.site.bundles import archive, core_files, page_files
from solutions.site.page import Page
from solutions.site.paths import node_modules
from solutions.site.registry import practice_section, publisher
from solutions.site.vendor import vendor

PYODIDE_LARGE = ("pyodide.asm.wasm", "python_stdlib.zip")
PYODIDE_SMALL = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")
EDITOR_MODULES = (
    "index.js",
    "extensions/commands/index.js",
    "utils/index.js",
    "languages/python.js",
    "prism/languages/python.js",
)
IMPORT = re.compile(r'^import (?:.* from )?"(\.[^"]+)";$', re.MULTILINE)
RUNS_PYTHON = re.compile(r'data-widget="(judge|lab|value|runnable)"')


def needs_javascript(page: Page) -> str:
    notice = tr(
        "Running code on this page needs JavaScript.", "このページでコードを実行するには JavaScript が必要です。"
    )
    return page.raw(f"<noscript><p>{notice}</p></noscript>")


@practice_section(order=20)
def judge(page: Page) -> str:
    problem, manual = page.problem, page.link("manual/judge.md")
    seconds, example = problem.spec.seconds * TIME_SCALE, escape(problem.spec.examples[0].input)
    introduction = tr(
        "Write your solution in Python. If it is wrong, the judge shows the smallest input that it can find to break it.",
        "Python で解答を書いてみましょう。間違っていれば、ジャッジができるだけ小さい反例を探して表示します。",
    )
    limits = tr(
        f"Your code runs in your browser, where Python is slower. So the time limit here is {seconds:g} s "
        f"({TIME_SCALE} times the usual), or {TIMES_THE_SOLUTION} times what our solution takes if that is longer. "
        f"For C++, PyPy and other languages, [use the terminal]({manual}#terminal): `sente judge {problem.slug} FILE`.",
        f"コードはブラウザ内で実行します。ブラウザの Python は遅いため、制限時間は通常の {TIME_SCALE} 倍の "
        f"{seconds:g} 秒（サイトの解答の実行時間の {TIMES_THE_SOLUTION} 倍のほうが長ければその時間）です。"
        f"C++ や PyPy などは[ターミナル]({manual}#terminal)で `sente judge {problem.slug} FILE` を使ってください。",
    )
    section = "\n\n".join(
        [
            f"## {tr('Try your code', 'コードを試す')} {{#judge}}",
            introduction,
            page.raw(f'<div data-widget="judge" data-slug="{problem.slug}" data-example="{example}"></div>'),
            needs_javascript(page),
            f"{limits}\n{{.facts}}",
        ]
    )
    return page.screen_only(section)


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


@publisher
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
