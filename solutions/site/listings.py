"""The Python code that a page shows, taken from the package."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from solutions.fingerprint import PACKAGE
from solutions.site.page import Page, PageError
from solutions.site.syntax import Directive, Fence, blocks, fence

# For each directive that shows code, the file that it shows.
TARGETS = {"code": "{}", "run": "{}", "solution": "solution.py", "attempt": "attempts/{}.py"}
RUNNABLE = '.runnable data-widget="runnable"'


@dataclass(frozen=True)
class Listing:
    code: str
    path: Path | None = None
    is_excerpt: bool = False

    @property
    def module(self) -> str:
        assert self.path
        return ".".join(self.path.relative_to(PACKAGE.parent).with_suffix("").parts)

    def markdown(self, classes: str = "") -> str:
        if not self.path:
            return fence(self.code, "python", classes)
        source = self.path.relative_to(PACKAGE).as_posix()
        kind = "excerpt" if self.is_excerpt else "source"
        title = source.removeprefix("problems/")
        return fence(self.code, "python", f'{classes} title="{title}" data-{kind}="{source}"')


def locate(page: Page, name: str) -> Path:
    """A file in the page's own problem folder, or else under `solutions/`."""
    candidates = [folder / name for folder in ([page.problem.folder] if page.slug else []) + [PACKAGE]]
    for path in map(Path.resolve, candidates):
        if path.is_file() and path.suffix == ".py" and path.is_relative_to(PACKAGE):
            return path
    raise PageError(f"there is no Python file {name!r} in the package; looked for {candidates[0]}")


def definition(path: Path, name: str) -> str:
    """The source of a function, class, method (`Class.method`) or constant."""
    source = path.read_text(encoding="utf-8-sig")
    node: ast.AST = ast.parse(source, path)
    for step in name.split("."):
        for child in ast.iter_child_nodes(node):
            targets = [child, getattr(child, "target", None), *getattr(child, "targets", ())]
            if any(step in (getattr(target, "name", None), getattr(target, "id", None)) for target in targets):
                node = child
                break
        else:
            raise PageError(f"{path} defines no {name!r}")
    assert isinstance(node, ast.stmt)
    first = min(start.lineno for start in [node, *getattr(node, "decorator_list", ())])
    return dedent("\n".join(source.split("\n")[first - 1 : node.end_lineno])) + "\n"


def listing(page: Page, directive: Directive) -> Listing:
    """The code for a directive of TARGETS: a file, or with `file.py:one,two` some of its definitions."""
    name, _, wanted = TARGETS[directive.name].format(directive.argument).partition(":")
    path = locate(page, name)
    if not wanted:
        return Listing(path.read_text(encoding="utf-8-sig"), path)
    return Listing("\n\n".join(definition(path, each.strip()) for each in wanted.split(",")), path, is_excerpt=True)


def all_listings(page: Page) -> Iterator[tuple[int, Listing]]:
    """Every Python block of a page, typed or included, with its line."""
    for block in blocks(page.body):
        if isinstance(block, Fence) and block.is_python:
            yield block.line, Listing(block.code)
        elif isinstance(block, Directive) and block.name in TARGETS:
            try:
                yield block.line, listing(page, block)
            except PageError as error:
                raise PageError(f"{page.file}:{block.line}: {error}") from None
