"""Imports point one way, and what runs in the browser needs only the standard library."""

import ast
import sys

import pytest

from solutions.fingerprint import PACKAGE


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize(
    ("layer", "below"),
    [("games", []), ("problems", ["games"]), ("examples", ["games", "problems"]), ("judge", ["games", "problems"])],
)
def test_a_layer_imports_only_what_is_below_it(layer, below):
    for path in (PACKAGE / layer).rglob("*.py"):
        for name in imported(path):
            top, second, *_ = [*name.split("."), ""]
            if top == "solutions":
                assert second in [layer, *below], f"{path} imports {name}"
            elif layer != "judge":
                assert top in sys.stdlib_module_names, f"{path} imports {name}"
