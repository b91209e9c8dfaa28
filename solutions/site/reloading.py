"""Let a long-running `mkdocs serve` see edits to the package."""

import importlib
import sys
from importlib.util import cache_from_source
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
KEPT = {__name__, "solutions.site.plugin"}
SEEN: dict[Path, bytes] = {}


def forget_if_edited() -> None:
    """If any source has changed since the last call, make the next import load the whole package afresh."""
    now = {path: path.read_bytes() for pattern in ("*.py", "*.toml") for path in PACKAGE.rglob(pattern)}
    if SEEN and now != SEEN:
        for path in now:
            # Bytecode is matched by size and whole seconds, which a quick edit can leave unchanged.
            if now[path] != SEEN.get(path):
                Path(cache_from_source(str(path))).unlink(missing_ok=True)
        for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE.name and name not in KEPT]:
            del sys.modules[name]
        importlib.invalidate_caches()
    SEEN.clear()
    SEEN.update(now)
