"""The docstrings of the API reference, in the language of its page."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import griffe

from solutions.games.language import language
from solutions.site.pages.comments import catalogue_for, one_line, paragraphs, read_catalogue
from solutions.site.pages.page import Page
from solutions.site.paths import PACKAGE

REFERENCE = re.compile(r"^::: (\S+)", re.MULTILINE)


def in_japanese(docstring: str, source: Path) -> str:
    catalogue = read_catalogue(catalogue_for(source))
    for start, end in reversed(list(paragraphs(docstring))):
        english = docstring[start:end]
        docstring = docstring[:start] + catalogue.get(one_line(english), english) + docstring[end:]
    return docstring


def documented(thing: griffe.Object | griffe.Alias) -> Iterator[tuple[griffe.Docstring, Path]]:
    """The docstrings that the reference shows for `thing`, each with its file."""
    if thing.docstring and isinstance(thing.filepath, Path):
        yield thing.docstring, thing.filepath
    for name, member in thing.members.items():
        if name == "__init__" or not name.startswith("_"):
            yield from documented(member)


def paragraphs_on(page: Page) -> Iterator[tuple[str, Path]]:
    if names := REFERENCE.findall(page.body):
        package = griffe.load(PACKAGE.name, search_paths=[PACKAGE.parent])
        for name in names:
            for docstring, source in documented(package[name.partition(".")[2]]):
                yield from ((one_line(docstring.value[i:j]), source) for i, j in paragraphs(docstring.value))


class Translate(griffe.Extension):
    """Named in mkdocs.yml. Each language's build reads the package afresh."""

    def on_instance(self, *, obj: griffe.Object, **_: Any) -> None:
        if language() == "ja" and obj.docstring and obj.path.startswith(f"{PACKAGE.name}.games."):
            assert isinstance(obj.filepath, Path)
            obj.docstring.value = in_japanese(obj.docstring.value, obj.filepath)
