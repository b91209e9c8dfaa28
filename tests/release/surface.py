"""The public surface as plain facts. `python -m tests.release.surface SITE > tests/release/COMMIT.json` records one."""

import ast
import inspect
import json
import re
import sys
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from typer.testing import CliRunner

from solutions import games
from solutions.cli import app

PACKAGE = Path(games.__file__).parents[1]
OPERATORS = re.compile(r"__(add|sub|neg|r?mul|eq|l[te]|g[te]|call|getitem|iter|len|contains)__")
PYTHON_BLOCK = re.compile(r'<div class="language-python[^>]*>.*?<code>(.*?)</code>', re.DOTALL)
WRONG_PROGRAM = str(PACKAGE / "problems/harlequin/attempts/total_parity.py")
JSON_COMMANDS = {
    "list": ["list", "--techniques"],
    "show": ["show", "harlequin"],
    "judge": ["judge", "harlequin", WRONG_PROGRAM],
    "value": ["value", "{3|1}"],
}


def anchors_in(file):
    return re.findall(r'<(?:h\d|a|span)\b[^>]* id="([^"]+)"', file.read_text("utf-8")) if file.suffix == ".html" else []


def addresses(site):
    files = [*site.rglob("index.html"), *site.rglob("*.ipynb")]
    return {file.relative_to(site).as_posix(): anchors_in(file) for file in sorted(files)}


def arguments(function):
    """Like `name`, `*name` for one that must be named, and `name=default`."""
    return [
        f"{'*' * (each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD))}{each.name}"
        + ("=..." if each.default is not each.empty or each.kind.name.startswith("VAR") else "")
        for each in inspect.signature(function).parameters.values()
    ]


def exports():
    found = {}
    for name in games.__all__:
        thing = getattr(games, name)
        is_own_class = (
            inspect.isclass(thing) and inspect.isfunction(thing.__init__) and not hasattr(thing, "__members__")
        )
        found[name] = arguments(thing) if inspect.isfunction(thing) or is_own_class else []
        for owner in thing.__mro__ if inspect.isclass(thing) else ():
            members = [*vars(owner), *vars(owner).get("__annotations__", ())]
            for member in members if owner.__module__.startswith("solutions") else ():
                if not member.startswith("_") or OPERATORS.fullmatch(member):
                    value = inspect.getattr_static(thing, member, None)
                    found[f"{name}.{member}"] = arguments(value) if inspect.isfunction(value) else []
    return found


def imported_names(site):
    pages = (file.read_text("utf-8") for file in site.rglob("index.html"))
    sources = [unescape(re.sub("<[^>]*>", "", block)) for html in pages for block in PYTHON_BLOCK.findall(html)]
    sources += [
        path.read_text("utf-8")
        for name in ("problems/*/experiment.py", "examples/lab/*.py")
        for path in PACKAGE.glob(name)
    ]
    nodes = (node for source in set(sources) for node in ast.walk(ast.parse(source)))
    found = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("solutions"):
            found[node.module] = sorted({*found.get(node.module, ()), *(alias.name for alias in node.names)})
    return dict(sorted(found.items()))


def commands():
    return {
        name: [flag for each in command.params for flag in (*each.opts, *each.secondary_opts) if flag.startswith("-")]
        for name, command in typer.main.get_command(app).commands.items()
    }


def keys_of(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in keys_of(item, f"{path}[]")}
    if isinstance(value, dict) and path != ".passed":  # Its keys depend on where the program fails.
        return {path} | {key for name, item in value.items() for key in keys_of(item, f"{path}.{name}")}
    return {path}


def json_keys():
    with TemporaryDirectory() as folder:
        every = JSON_COMMANDS | {"samples": ["samples", "harlequin", "-d", folder]}
        printed = {name: CliRunner().invoke(app, [*words, "--json"]).stdout for name, words in every.items()}
    return {name: sorted(keys_of(json.loads(text))) for name, text in printed.items()}


def bench_keys():
    printed = CliRunner().invoke(app, ["bench", "--no-save", "--json", "solutions/move_and_win"]).stdout
    return sorted(keys_of(json.loads(printed)))


if __name__ == "__main__":
    site = Path(sys.argv[1])
    surface = {
        "addresses": addresses(site),
        "exports": exports(),
        "imports": imported_names(site),
        "commands": commands(),
        "json": json_keys(),
        "bench": {"keys": bench_keys()},
    }
    sections = (
        f'"{title}": {{\n'
        + ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in facts.items())
        + "\n}"
        for title, facts in surface.items()
    )
    print("{\n" + ",\n".join(sections) + "\n}")
