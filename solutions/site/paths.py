"""Where the site's sources, tools and caches are, in a checkout and in an installed wheel."""

import hashlib
import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries docs/, mkdocs.yml and the npm lock file in this folder: see hatch_build.py.
BUNDLED = PACKAGE / "bundled"
IS_INSTALLED = BUNDLED.is_dir()
PROJECT = BUNDLED if IS_INSTALLED else PACKAGE.parent
DOCS = PROJECT / "docs"


def cache_folder() -> Path:
    default = user_cache_path("sente", appauthor=False) if IS_INSTALLED else PROJECT / ".cache" / "sente"
    return Path(os.environ.get("SENTE_CACHE") or default).absolute()


def node_modules() -> Path:
    """A checkout's own, or else a folder in the cache for each set of pinned versions."""
    if (PROJECT / "node_modules").is_dir():
        return PROJECT / "node_modules"
    versions = hashlib.sha256((PROJECT / "package-lock.json").read_bytes()).hexdigest()[:12]
    return cache_folder() / f"npm-{versions}" / "node_modules"
