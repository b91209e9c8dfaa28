"""Hash code together with everything of this package that it depends on."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, String

from solutions.problems import FOLDER, Problem
from solutions.problems.model.pins import PINS_FILE
from solutions.site.paths import PACKAGE

PROSE = (Comment, Comment.Single, Comment.Multiline, String.Doc)


@cache
def name_in_package(path: Path) -> bytes:
    return path.resolve().relative_to(PACKAGE).as_posix().encode()


def digest(files: Iterable[Path]) -> str:
    """A hash of the names and contents of files of this package, whatever their line endings."""
    hasher = hashlib.sha256()
    for path in sorted(set(files), key=name_in_package):
        hasher.update(name_in_package(path) + b"\0" + path.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return hasher.hexdigest()[:20]


def code_digest(files: Iterable[Path]) -> str:
    """A hash of what programs do: comments, docstrings and empty lines do not count."""

    def lines(path: Path) -> Iterator[str]:
        tokens = get_lexer_for_filename(path.name).get_tokens(path.read_text(encoding="utf-8-sig"))
        code = "".join(text for kind, text in tokens if kind not in PROSE)
        return filter(None, map(str.rstrip, code.splitlines()))

    return hashlib.sha256(repr(sorted(list(lines(path)) for path in files)).encode()).hexdigest()[:16]


def source_files(folder: Path) -> list[Path]:
    return [path for pattern in ("*.py", "*.toml") for path in folder.rglob(pattern)]


def problem_files(problem: Problem) -> list[Path]:
    """What a judge reads: the facts, the rules and the programs, but no figure or board."""
    named = [
        problem.folder / name
        for name in ("problem.toml", "rules.py", "checker.py", "interactor.py", "inputs.py", PINS_FILE)
    ]
    return [*filter(Path.exists, named), *(program.path for program in problem.programs)]


def module_files(name: str) -> Iterator[Path]:
    """The files that importing `name` runs: the module and the packages above it."""
    top, *parts = name.split(".")
    if top == PACKAGE.name:
        for depth in range(len(parts) + 1):
            base = PACKAGE.joinpath(*parts[:depth])
            yield from filter(Path.is_file, (base / "__init__.py", base.with_suffix(".py")))


def named_in(code: str | bytes, *, follow_slugs: bool) -> Iterator[Path]:
    """The files that `code` imports and, if asked, those of the problems that it may load by name."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (path for alias in node.names for path in module_files(alias.name))
        elif isinstance(node, ast.ImportFrom):
            yield from (path for alias in node.names for path in module_files(f"{node.module}.{alias.name}"))
            loads = any(alias.name in ("load", "slugs", "all_problems") for alias in node.names)
            if follow_slugs and loads and node.module == "solutions.problems":
                yield from source_files(FOLDER)


@cache
def direct_dependencies(path: Path) -> frozenset[Path]:
    if path.suffix != ".py":
        return frozenset()
    # The machinery loads problems too, but its callers say which problem a result belongs to.
    is_content = path.is_relative_to(PACKAGE / "examples") or (path.parent / "problem.toml").exists()
    try:
        return frozenset(named_in(path.read_bytes(), follow_slugs=is_content))
    except SyntaxError as error:
        error.filename = str(path)
        raise


def dependencies(files: Iterable[Path], code: str = "") -> set[Path]:
    """`files`, and all that they and `code` import, directly or not."""
    found: set[Path] = set()
    waiting = [*files, *named_in(code, follow_slugs=True)]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting.extend(direct_dependencies(path))
    return found
