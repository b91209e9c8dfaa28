"""Keep computed results on disk under a hash of everything that went into them."""

import hashlib
import pickle
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar, cast

from solutions.games.language import language
from solutions.site.fingerprint import dependencies, digest
from solutions.site.paths import cache_folder

T = TypeVar("T")


def cached(compute: Callable[[], T], *, key: object = None, files: Iterable[Path] = (), code: str = "") -> T:
    """The result of `compute()`, which may depend only on `key`, on `files` and `code`, and on what those import.

    The module that defines `compute` counts as one of the files. Each language has its own result.
    """
    sources = digest(dependencies([Path(compute.__code__.co_filename).resolve(), *files], code))
    identity = repr((sys.version_info[:2], compute.__qualname__, language(), key, code, sources))
    entry = cache_folder() / hashlib.sha256(identity.encode()).hexdigest()[:32]
    try:
        return cast(T, pickle.loads(entry.read_bytes()))
    except (OSError, EOFError, pickle.UnpicklingError):
        pass
    result = compute()
    entry.parent.mkdir(parents=True, exist_ok=True)
    # Renaming is atomic, so a build that runs at the same time never reads half an entry.
    with NamedTemporaryFile(dir=entry.parent, delete=False) as draft:
        pickle.dump(result, draft)
    Path(draft.name).replace(entry)
    return result
