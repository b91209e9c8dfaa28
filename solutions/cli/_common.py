"""What the practice commands share."""

import json
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from solutions.problems import Problem

Slug = Annotated[str, typer.Argument(metavar="SLUG", help="A problem, as `sente list` names it.")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)


def find_problem(slug: str) -> "Problem":
    from solutions.problems import UnknownProblem, load
    from solutions.problems.model.spec import SpecError

    try:
        return load(slug)
    except (UnknownProblem, SpecError) as error:
        fail(str(error))


def print_json(data: object) -> None:
    typer.echo(json.dumps(data, indent=2))
