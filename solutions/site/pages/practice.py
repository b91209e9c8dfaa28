"""The problems on other judges that each chapter recommends: `examples/practice/CHAPTER.toml`."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from solutions.problems import all_problems
from solutions.problems.model.schema import BadKey, read_toml
from solutions.problems.model.spec import Source, Text
from solutions.site.pages.levels import difficulty
from solutions.site.pages.page import PageError
from solutions.site.paths import PACKAGE

FOLDER = PACKAGE / "examples" / "practice"


@dataclass(frozen=True)
class Entry:
    judge: str
    id: str
    title: str
    url: str
    level: Literal[1, 2, 3, 4, 5]
    hint: Text
    rating: int | None = None
    checked: bool = False
    """A test checks the claim behind the hint by search."""
    names: tuple[str, ...] = ()

    @property
    def source(self) -> Source:
        return Source(self.judge, self.id, self.url, rating=self.rating, names=self.names)

    @property
    def anchor(self) -> str:
        return re.sub(r"\W+", "-", f"{self.judge} {self.id}".lower())


@dataclass(frozen=True)
class PracticeList:
    problems: tuple[Entry, ...]


def check(entries: tuple[Entry, ...]) -> None:
    """What the types alone do not say."""
    if not entries:
        raise BadKey("problems", "needs at least one entry")
    for number, entry in enumerate(entries, 1):
        key = f"problems[{number}]"
        if not entry.url.startswith(("https://", "http://")):
            raise BadKey(f"{key}.url", f"expected an address that starts with https://, found {entry.url!r}")
        if any(entry.url == earlier.url for earlier in entries[: number - 1]):
            raise BadKey(f"{key}.url", "an earlier entry has the same address")
        for name, text in {"title": entry.title, "hint.en": entry.hint.en, "hint.ja": entry.hint.ja}.items():
            if len(text.strip().splitlines()) != 1:
                raise BadKey(f"{key}.{name}", "must be one line of text")


def read_practice(file: Path) -> list[Entry]:
    """Easiest first."""
    entries = read_toml(PracticeList, file, PageError, lambda listed: check(listed.problems)).problems
    return sorted(entries, key=lambda entry: difficulty(entry.level, entry.source))


def all_practice() -> dict[str, list[Entry]]:
    """By chapter."""
    return {file.stem: read_practice(file) for file in sorted(FOLDER.glob("*.toml"))}


@cache
def practice_elsewhere() -> tuple[tuple[str, Entry], ...]:
    """Each problem that has no page on this site, once, with a chapter that lists it."""
    ours = {(source.judge, source.id) for problem in all_problems() if (source := problem.spec.source)}
    found = {(entry.judge, entry.id): (chapter, entry) for chapter, rows in all_practice().items() for entry in rows}
    return tuple(row for name, row in found.items() if name not in ours)
