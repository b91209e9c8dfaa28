"""Imports point one way, and what runs in the browser needs only the standard library."""

import ast
import sys
from functools import cache

import pytest

from solutions.site.paths import PACKAGE

BELOW = {"games": [], "problems": ["games"], "examples": ["games", "problems"], "judge": ["games", "problems"]}
BELOW["site"] = [*BELOW]
BELOW["bench"] = [*BELOW]
BELOW["cli"] = [*BELOW]


@cache
def import_statements(path):
    return [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Import | ast.ImportFrom)]


def imports(folder=""):
    """Each file under `solutions/folder`, with the parts of each name that it imports."""
    for path in (PACKAGE / folder).rglob("*.py"):
        file = path.relative_to(PACKAGE).as_posix()
        for node in import_statements(path):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name.split(".")) for alias in node.names)
            else:
                assert not node.level, f"{file} has a relative import"
                yield from ((file, [*node.module.split("."), alias.name]) for alias in node.names)


def test_every_package_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(BELOW)


@pytest.mark.parametrize("layer", BELOW)
def test_a_layer_imports_only_what_is_below_it(layer):
    for file, name in imports(layer):
        assert name[0] != "solutions" or name[1] in [layer, *BELOW[layer]], f"{file} imports {name}"


@pytest.mark.parametrize("layer", ["games", "problems", "examples", "judge"])
def test_what_runs_in_the_browser_needs_only_the_standard_library(layer):
    for file, name in imports(layer):
        if not file.startswith("judge/terminal/"):
            assert name[0] in {"solutions", *sys.stdlib_module_names}, f"{file} imports {name}"


def test_only_the_adapter_and_the_command_that_starts_it_know_mkdocs():
    assert {file for file, name in imports() if name[0] == "mkdocs"} == {"site/plugin.py", "cli/site.py"}
