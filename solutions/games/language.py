"""The language that figures, tables and messages are written in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LANGUAGES = ("en", "ja")
SETTING = "SENTE_LANG"
_SPOKEN: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """Return "ja" or "en": that of the enclosing `speaking` block, or else of SENTE_LANG, or else of the locale."""
    chosen = _SPOKEN.get() or next(filter(None, map(os.environ.get, (SETTING, "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not chosen and os.name == "nt":
        chosen = windows_language()
    return "ja" if chosen.lower().startswith("ja") else "en"


def windows_language() -> str:
    """Windows sets no LANG."""
    import ctypes
    import locale

    return locale.windows_locale.get(vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage(), "en")


def tr(en: str, ja: str) -> str:
    """Pick the wording for the current language."""
    return ja if language() == "ja" else en


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Switch the language for the length of a `with` block, in this thread only."""
    token = _SPOKEN.set(code)
    try:
        yield
    finally:
        _SPOKEN.reset(token)
