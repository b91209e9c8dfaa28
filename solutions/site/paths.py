"""Where the site's sources, tools and caches are."""

import os
from pathlib import Path

from solutions.fingerprint import PACKAGE

PROJECT = PACKAGE.parent
DOCS = PROJECT / "docs"


def cache_folder() -> Path:
    return Path(os.environ.get("SENTE_CACHE") or PROJECT / ".cache" / "sente")


def node_modules() -> Path:
    return PROJECT / "node_modules"
