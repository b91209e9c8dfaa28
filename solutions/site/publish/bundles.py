"""The part of this package that a page's Python needs: a core that all pages share, and a little for each page."""

import io
import re
import zipfile
from collections.abc import Iterable
from html import unescape
from pathlib import Path

from solutions.problems import FOLDER, Problem
from solutions.site.fingerprint import dependencies, problem_files, source_files
from solutions.site.paths import PACKAGE

# The markup is the highlighter's own, and parsing whole pages took a third of a rebuild.
RUNNABLE_CODE = re.compile(r'data-widget="runnable".*?<code>(.*?)</code>', re.DOTALL)
TAG = re.compile(r"<[^>]*>")


def core_files() -> set[Path]:
    return dependencies([PACKAGE / "judge" / "browser" / "handler.py"])


def runnable_blocks(html: str) -> list[str]:
    """The code of each block that has "Edit and run"."""
    return [unescape(TAG.sub("", code)) for code in RUNNABLE_CODE.findall(html)]


def importable_in_the_lab() -> set[Path]:
    """Whatever a reader may paste from a chapter or from a problem's page."""
    files = dependencies(source_files(PACKAGE / "examples") + source_files(FOLDER))
    return {path for path in files if not path.name.startswith("ja.")}


def page_files(html: str, problem: Problem | None) -> set[Path]:
    """What a page needs, the core included."""
    files = dependencies(problem_files(problem)) if problem else set()
    if 'data-widget="lab"' in html:
        files |= importable_in_the_lab()
    return files.union(*(dependencies([], code) for code in runnable_blocks(html)))


def archive(files: Iterable[Path]) -> bytes:
    """A zip file that is the same on every build."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as bundle:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path.relative_to(PACKAGE.parent).as_posix())
            bundle.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
