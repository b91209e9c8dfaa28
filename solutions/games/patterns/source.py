"""Writes a rule as a program that stands alone, and runs that very program to predict."""

import ast
import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from solutions.games.patterns import helpers
from solutions.games.patterns.terms import UNDEFINED

LOOP = "while True:"
BOUNDED_LOOP = "for _ in range(100_000):"  # A recurrence that has not ended by then says nothing.
IMPORTS = {
    "collections": ("Counter",),
    "functools": ("reduce",),
    "itertools": ("accumulate", "groupby"),
    "math": ("gcd", "isqrt"),
    "operator": ("and_", "or_", "xor"),
}


def function_source(body: Iterable[str]) -> str:
    return "def rule(position):\n" + "".join(f"    {line}\n" for line in body)


def compiled(source: str, own: Mapping[str, Callable[[Any], object]]) -> Callable[[Any], Any]:
    """The function that `source` defines. It answers `None` where the formula has no value."""
    namespace = vars(helpers) | dict(own)
    exec(source.replace(LOOP, BOUNDED_LOOP), namespace)
    rule = namespace["rule"]

    def predict(position: object) -> Any:
        try:
            return rule(position)
        except UNDEFINED:
            return None

    return predict


def _without_annotations(source: str) -> str:
    """The same code with no needless brackets, and with no annotations, which would need imports of their own."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            node.body = [
                ast.copy_location(ast.Assign([line.target], line.value), line)
                if isinstance(line, ast.AnnAssign) and line.value
                else line
                for line in node.body
            ]
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree)


def standalone(source: str) -> str:
    """`source` with the helpers and the imports that it needs."""
    functions, needed = [_without_annotations(source)], []
    for function in functions:
        for name in re.findall(r"(?<![.\w])(\w+)\(", function):
            helper = getattr(helpers, name, None)
            if inspect.isfunction(helper) and name not in needed:
                needed.append(name)
                functions.append(_without_annotations(inspect.getsource(helper)))
    used = {node.id for node in ast.walk(ast.parse("\n".join(functions))) if isinstance(node, ast.Name)}
    imports = [
        f"from {module} import {', '.join(wanted)}"
        for module, names in IMPORTS.items()
        if (wanted := [name for name in names if name in used])
    ]
    return "\n\n\n".join(filter(None, ["\n".join(imports), *reversed(functions)])) + "\n"
