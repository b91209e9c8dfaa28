"""The language that figures, tables and messages are written in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

LANGUAGES = ("en", "ja")
# An environment variable, so that notebook kernels and other child processes inherit it.
SETTING = "SENTE_LANG"


def language() -> str:
    """Return "ja" or "en": from SENTE_LANG if it is set, otherwise from the locale."""
    chosen = next(filter(None, map(os.environ.get, (SETTING, "LC_ALL", "LC_MESSAGES", "LANG"))), "en")
    return "ja" if chosen.lower().startswith("ja") else "en"


def tr(en: str, ja: str) -> str:
    """Pick the wording for the current language."""
    return ja if language() == "ja" else en


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Switch the language for the length of a `with` block."""
    previous = os.environ.get(SETTING)
    os.environ[SETTING] = code
    try:
        yield
    finally:
        if previous is None:
            del os.environ[SETTING]
        else:
            os.environ[SETTING] = previous
