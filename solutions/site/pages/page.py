"""A page while it is being built."""

import os
import posixpath
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from markupsafe import Markup

from solutions.problems import Problem, load
from solutions.site.pages.markup import MARKDOWN_EDGE, markup
from solutions.site.paths import DOCS

FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?)^---[ \t]*\n", re.DOTALL | re.MULTILINE)
DEFAULT_SITE_URL = "http://127.0.0.1:8000/"
PLACEHOLDER = re.compile(r"<p>SENTERAW(\d+)X</p>")


class PageError(Exception):
    """Something that a page asks for cannot be made."""


def page_names(language: str) -> list[str]:
    """The pages of one language, named like `problems/harlequin.md`."""
    folder = DOCS / language
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*.md"))
    return sorted(name for name in names if not name.startswith(".") and "/." not in name)


def is_selected(name: str) -> bool:
    """SENTE_ONLY, a comma-separated list of parts of page names, leaves all other pages as bare headings."""
    return any(word.strip() in name for word in os.environ.get("SENTE_ONLY", "").split(","))


@dataclass
class Page:
    name: str
    language: str
    html: str = ""
    attachments: dict[str, bytes] = field(default_factory=dict)
    """Files to publish in the page's own folder, so that a bare file name links to them."""
    site_url: str = DEFAULT_SITE_URL
    _fragments: list[str] = field(default_factory=list)

    @property
    def file(self) -> Path:
        return DOCS / self.language / self.name

    @cached_property
    def text(self) -> str:
        try:
            return self.file.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise PageError(f"{self.file}: not UTF-8; save it again in that encoding") from None

    @cached_property
    def body(self) -> str:
        """The text without its front matter, whose lines are left empty so that line numbers hold."""
        return FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), self.text)

    @cached_property
    def meta(self) -> dict[str, Any]:
        match = FRONT_MATTER.match(self.text)
        try:
            meta = (match and yaml.safe_load(match[1])) or {}
        except yaml.YAMLError as error:
            raise PageError(f"{self.file}: bad front matter: {error}") from None
        if not isinstance(meta, dict):
            raise PageError(f"{self.file}: the front matter must be lines of 'key: value'")
        return meta

    @property
    def slug(self) -> str | None:
        """The problem that this page is about, if any."""
        folder, _, file = self.name.rpartition("/")
        return file.removesuffix(".md") if folder == "problems" and file != "index.md" else None

    @property
    def problem(self) -> Problem:
        if not self.slug:
            raise PageError("this works only on a problem's page")
        return load(self.slug)

    @property
    def title(self) -> str:
        if self.slug:
            return str(getattr(self.problem.spec.title, self.language))
        heading = re.search(r"^# (.+?)(?: *\{.*\})?$", self.body, re.MULTILINE)
        return heading[1] if heading else self.name

    @property
    def short_title(self) -> str:
        """A chapter's, without its subtitle."""
        return self.title if self.slug else re.split("[:：]", self.title)[0]

    @property
    def is_notebook(self) -> bool:
        return "jupyter" in self.meta

    @property
    def is_index(self) -> bool:
        return self.name.rpartition("/")[2] == "index.md"

    @property
    def url(self) -> str:
        """From the site's root, like `ja/problems/harlequin/`."""
        address = self.name.removesuffix("index.md") if self.is_index else self.name[:-3] + "/"
        return ("" if self.language == "en" else f"{self.language}/") + address

    def link(self, name: str) -> str:
        """The target of a Markdown link from this page to another."""
        return posixpath.relpath(name, posixpath.dirname(self.name) or ".")

    def href(self, name: str) -> str:
        """The address of another page in this language, relative to this one, for use in HTML."""
        return posixpath.relpath(f"/{Page(name, self.language).url}", f"/{self.url}") + "/"

    def render(self, template: str, /, **values: object) -> str:
        return self.embed(markup(template, page=self, **values))

    def embed(self, html: Markup) -> str:
        """Markdown that becomes exactly `html`. What a template passed through `|markdown` stays Markdown."""
        pieces = html.split(MARKDOWN_EDGE)
        return "".join(str(piece) if index % 2 else self._placeholder(piece) for index, piece in enumerate(pieces))

    def _placeholder(self, html: str) -> str:
        self._fragments.append(str(html))
        return f"\n\nSENTERAW{len(self._fragments) - 1}X\n\n"

    def restore(self, html: str) -> str:
        return PLACEHOLDER.sub(lambda match: self._fragments[int(match[1])], html)
