"""Serve files of npm packages from the site itself."""

import shutil
from pathlib import Path

from solutions.site.pages.page import PageError
from solutions.site.paths import node_modules


def vendor(site: Path, name: str, folder: str, *patterns: str) -> None:
    """Copy the files of `node_modules/<folder>` that match the patterns to `assets/vendor/<name>/`."""
    source = node_modules() / folder
    for pattern in patterns:
        files = list(source.glob(pattern))
        if not files:
            raise PageError(f"{source / pattern} is missing; `make site` installs the npm packages")
        for file in files:
            target = site / "assets" / "vendor" / name / file.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
