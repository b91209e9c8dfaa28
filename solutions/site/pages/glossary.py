"""The terms of `glossary.toml`."""

from dataclasses import dataclass
from pathlib import Path

from markdown.extensions.toc import slugify

from solutions.problems.model.schema import read_toml
from solutions.problems.model.spec import Text
from solutions.site.pages.page import PageError

FILE = Path(__file__).with_suffix(".toml")


@dataclass(frozen=True)
class Term:
    name: Text
    meaning: Text
    page: str
    """Like `learn/nim.md`, perhaps with an anchor."""
    also: tuple[str, ...] = ()
    other_pages: tuple[str, ...] = ()
    """Pages that are about it too, for the search."""

    @property
    def anchor(self) -> str:
        return slugify(self.name.en.replace("–", "-"), "-")

    @property
    def names(self) -> tuple[str, ...]:
        return self.name.en, self.name.ja, *self.also


@dataclass(frozen=True)
class Group:
    title: Text
    terms: tuple[Term, ...]


@dataclass(frozen=True)
class Glossary:
    groups: dict[str, Group]

    @property
    def terms(self) -> list[Term]:
        return [term for group in self.groups.values() for term in group.terms]


def read_glossary(file: Path = FILE) -> Glossary:
    return read_toml(Glossary, file, PageError)
