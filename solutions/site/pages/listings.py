"""The code that a page shows, taken from the package."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from solutions.games.language import language
from solutions.problems.model.programs import SUFFIXES, Language, Program
from solutions.site.pages.excerpts import excerpt
from solutions.site.pages.localize import localized
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.syntax import Directive, Fence, blocks, fence
from solutions.site.paths import PACKAGE

FILE_DIRECTIVES = ("code", "run")
RUNNABLE = '.runnable data-widget="runnable"'


@dataclass(frozen=True)
class Listing:
    code: str
    """As the source has it."""
    path: Path | None = None
    is_excerpt: bool = False
    program: Program | None = None
    borrows_from: tuple[Path, ...] = ()
    """The other files that an excerpt has helpers from."""

    @classmethod
    def of(cls, program: Program) -> "Listing":
        return cls(program.source, program.path, program=program)

    @property
    def language(self) -> Language:
        return SUFFIXES[self.path.suffix] if self.path else "python"

    @property
    def shown(self) -> str:
        """In the current language."""
        return localized(self.code, self.path, language(), self.borrows_from)

    @property
    def module(self) -> str:
        assert self.path
        return ".".join(self.path.relative_to(PACKAGE.parent).with_suffix("").parts)

    def markdown(self, classes: str = "") -> str:
        if not self.path:
            return fence(self.shown, "python", classes)
        source = self.path.relative_to(PACKAGE).as_posix()
        kind = "excerpt" if self.is_excerpt else "source"
        title = source.removeprefix("problems/")
        return fence(self.shown, self.language, f'{classes} title="{title}" data-{kind}="{source}"')


def locate(page: Page, name: str) -> Path:
    """A file in the page's own problem folder, or else under `solutions/`."""
    candidates = [folder / name for folder in ([page.problem.folder] if page.slug else []) + [PACKAGE]]
    for path in map(Path.resolve, candidates):
        if path.is_file() and path.suffix in SUFFIXES and path.is_relative_to(PACKAGE):
            return path
    raise PageError(f"there is no Python or C++ file {name!r} in the package; looked for {candidates[0]}")


def listing(page: Page, directive: Directive) -> Listing:
    """The code for `code` or `run`: a file, or with `file.py:one,two` some of its definitions and all that they need."""
    name, _, wanted = directive.argument.partition(":")
    path = locate(page, name)
    if not wanted:
        return Listing(path.read_text(encoding="utf-8-sig"), path)
    if path.suffix != ".py":
        raise PageError(f"{path} can only be shown whole: definitions are cut from Python files alone")
    code, borrows_from = excerpt(path, map(str.strip, wanted.split(",")))
    return Listing(code, path, is_excerpt=True, borrows_from=borrows_from)


def listings(page: Page, directive: Directive) -> list[Listing]:
    """The code that any directive shows."""
    if directive.name == "solution":
        return list(map(Listing.of, page.problem.solutions))
    if directive.name == "attempt":
        if directive.argument not in page.problem.attempts:
            raise PageError(f"problem.toml has no attempt {directive.argument!r}")
        return [Listing.of(page.problem.attempts[directive.argument])]
    return [listing(page, directive)] if directive.name in FILE_DIRECTIVES else []


def all_listings(page: Page) -> Iterator[tuple[int, Listing]]:
    """Every block of code of a page, typed or included, with its line."""
    for block in blocks(page.body):
        if isinstance(block, Fence) and block.is_python:
            yield block.line, Listing(block.code)
        elif isinstance(block, Directive):
            try:
                yield from ((block.line, shown) for shown in listings(page, block))
            except PageError as error:
                raise PageError(f"{page.file}:{block.line}: {error}") from None
