"""The `sente` command. Each module of this package that defines `register(app)` adds its own subcommands."""

import importlib
import pkgutil

import typer

from solutions.cli._console import survive_any_encoding

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Practise the game problems of competitive programming."""
    survive_any_encoding()


for found in pkgutil.iter_modules(__path__):
    if not found.name.startswith("_"):
        module = importlib.import_module(f"{__name__}.{found.name}")
        if hasattr(module, "register"):
            module.register(app)
