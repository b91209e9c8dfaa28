"""Cut definitions out of a module, together with the imports, aliases and helpers that they need to run alone."""

import ast
import re
import symtable
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from textwrap import dedent

from solutions.site.pages.page import PageError
from solutions.site.paths import PACKAGE

MOST_BORROWED_LINES = 20
"""Helpers from other modules are copied in if they are this short, and if that frees the excerpt of the package."""
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Import:
    module: str | None
    """None for a plain `import name`."""
    name: str
    alias: str | None

    @property
    def binds(self) -> str:
        return self.alias or self.name.partition(".")[0]

    @property
    def is_of_the_package(self) -> bool:
        """`tr` does not count, since readers never see it."""
        return (self.module or self.name).partition(".")[0] == PACKAGE.name and self.name != "tr"


@dataclass(frozen=True)
class Statement:
    path: Path
    line: int
    node: ast.stmt
    text: str
    binds: frozenset[str]
    uses: frozenset[str]


@dataclass(frozen=True)
class Module:
    path: Path
    lines: list[str]
    imports: list[Import]
    statements: list[Statement]


def global_names(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (each.get_name() for each in table.get_symbols() if each.is_referenced() and each.is_global())
    for inner in table.get_children():
        yield from global_names(inner)


def annotated_names(node: ast.AST) -> Iterator[str]:
    """Python evaluates neither a quoted annotation nor that of a local variable, but a reader wants to look them up."""
    for inner in ast.walk(node):
        for annotation in filter(None, (getattr(inner, "annotation", None), getattr(inner, "returns", None))):
            yield from re.findall(r"\w+", ast.unparse(annotation))


def changed_names(node: ast.stmt) -> Iterator[str]:
    """What a statement such as `TABLE[0] = 1` or `TABLE.sort()` helps to build."""
    for inner in ast.walk(node):
        target = inner.value.func if isinstance(inner, ast.Expr) and isinstance(inner.value, ast.Call) else inner
        if isinstance(target, ast.Attribute | ast.Subscript) and (target is not inner or type(target.ctx) is ast.Store):
            while isinstance(target, ast.Attribute | ast.Subscript):
                target = target.value
            if isinstance(target, ast.Name):
                yield target.id


def statement(path: Path, lines: list[str], node: ast.stmt) -> Statement:
    first = min(start.lineno for start in [node, *getattr(node, "decorator_list", ())])
    while first > 1 and lines[first - 2].startswith(" " * node.col_offset + "#"):
        first -= 1
    table = symtable.symtable(ast.unparse(node), str(path), "exec")
    binds = {each.get_name() for each in table.get_symbols() if each.is_assigned() or each.is_imported()}
    if not isinstance(node, DEFINITIONS):
        binds.update(changed_names(node))
    uses = {*global_names(table), *annotated_names(node)}
    text = dedent("\n".join(lines[first - 1 : node.end_lineno]))
    return Statement(path, first, node, text, frozenset(binds), frozenset(uses))


@lru_cache(maxsize=64)
def parsed(path: Path, source: str) -> Module:
    module = Module(path, source.split("\n"), [], [])
    for node in ast.parse(source, path).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            module.imports.extend(Import(getattr(node, "module", None), each.name, each.asname) for each in node.names)
        elif not (isinstance(node, ast.If) and "__main__" in ast.unparse(node.test)):
            module.statements.append(statement(path, module.lines, node))
    return module


def read_module(path: Path) -> Module:
    return parsed(path, path.read_text(encoding="utf-8-sig"))


def defining(module: Module, name: str) -> list[Statement]:
    """The statements for a function, class, constant or method (`Class.method`)."""
    first, *steps = name.split(".")
    found = [each for each in module.statements if first in each.binds]
    for step in steps:
        inside = (node for each in found if isinstance(each.node, DEFINITIONS) for node in each.node.body)
        found = [statement(module.path, module.lines, node) for node in inside if getattr(node, "name", "") == step]
    return found


def closure(module: Module, wanted: Iterable[Statement]) -> tuple[list[Import], list[Statement]]:
    """`wanted` and all that they use, in the order of the source."""
    found, waiting = set[Statement](), list(wanted)
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += [other for other in module.statements if other.binds & each.uses]
    used = {name for each in found for name in each.uses}
    imports = [each for each in module.imports if each.binds in used or each.module == "__future__"]
    return imports, sorted(found, key=lambda each: each.line)


def origin(imported: Import) -> tuple[Module, list[Statement]] | None:
    """Where the package defines an imported name, through any number of re-exports."""
    if not imported.module or imported.alias or not imported.is_of_the_package:
        return None
    base = PACKAGE.parent.joinpath(*imported.module.split("."))
    module = read_module(base / "__init__.py" if base.is_dir() else base.with_suffix(".py"))
    if found := defining(module, imported.name):
        return module, found
    return next((origin(each) for each in module.imports if each.binds == imported.name), None)


def without_the_package(imports: list[Import], own: list[Statement]) -> tuple[list[Import], list[Statement]] | None:
    """The same code with the package's helpers copied in, or None where that would not be short and safe."""
    kept: list[Import] = []
    borrowed: list[Statement] = []
    waiting = list(imports)
    while waiting:
        if not (imported := waiting.pop()).is_of_the_package:
            kept.append(imported)
        elif source := origin(imported):
            further, helpers = closure(*source)
            waiting += further
            borrowed = helpers + borrowed
        else:
            return None
        if sum(each.text.count("\n") + 1 for each in set(borrowed)) > MOST_BORROWED_LINES:
            return None
    statements = [*dict.fromkeys(borrowed), *own]
    homes = {(name, each.path) for each in statements for name in each.binds} | {(i.binds, i) for i in kept}
    names_clash = len(homes) > len({name for name, _ in homes})
    # The copy of a class would be a different class from the one that the library returns.
    if names_clash or any(isinstance(each.node, ast.ClassDef) for each in borrowed):
        return None
    return kept, statements


def import_lines(imports: Iterable[Import]) -> Iterator[str]:
    ordered = sorted(set(imports), key=lambda each: (each.module != "__future__", each.module or "", each.name))
    for module, group in groupby(ordered, lambda each: each.module):
        names = [each.name + (f" as {each.alias}" if each.alias else "") for each in group]
        yield from [f"from {module} import {', '.join(names)}"] if module else (f"import {name}" for name in names)


def laid_out(imports: list[Import], statements: list[Statement]) -> str:
    """With the blank lines of PEP 8."""
    ours = [each for each in imports if (each.module or each.name).partition(".")[0] == PACKAGE.name]
    groups = ("\n".join(import_lines(group)) for group in (set(imports) - set(ours), ours))
    code, gap = "\n\n".join(filter(None, groups)), "\n\n"
    for each in statements:
        is_definition = isinstance(each.node, DEFINITIONS)
        code += ("\n\n\n" if is_definition else gap) + each.text
        gap = "\n\n\n" if is_definition else "\n"
    return code.lstrip("\n") + "\n"


def excerpt(path: Path, names: Iterable[str]) -> tuple[str, tuple[Path, ...]]:
    """The code, and the other files that it has helpers from."""
    module, wanted = read_module(path), []
    for name in names:
        if not (found := defining(module, name)):
            raise PageError(f"{path} defines no {name!r}")
        wanted += found
    needed = closure(module, wanted)
    imports, statements = without_the_package(*needed) or needed
    return laid_out(imports, statements), tuple(dict.fromkeys(each.path for each in statements if each.path != path))
