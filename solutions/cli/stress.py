"""`sente new` and `sente stress`: the judge, for a game that is not on the site."""

from pathlib import Path
from typing import Annotated

import typer

from solutions.cli._common import Json, fail
from solutions.cli._judging import Program, Python, give_verdict
from solutions.games.language import language, tr

STARTERS = Path(__file__).with_name("starters")


def register(app: typer.Typer) -> None:
    app.command()(new)
    app.command()(stress)


def new(game: Annotated[Path, typer.Argument(metavar="GAME.py", help="The file to write.")]) -> None:
    """Write a commented file of rules, to change into your own game."""
    if game.suffix.lower() != ".py":
        fail(tr(f"Give a name that ends in .py, not {game}.", f"{game} ではなく、.py で終わる名前を指定してください。"))
    try:
        game.parent.mkdir(parents=True, exist_ok=True)
        with game.open("xb") as file:
            file.write((STARTERS / f"game.{language()}.py.in").read_bytes())
    except OSError as error:
        if game.exists():
            fail(
                tr(f"{game} exists already, and was left as it is.", f"{game} はすでにあるため、書き込みませんでした。")
            )
        fail(tr(f"Cannot write {game}: {error.strerror}.", f"{game} に書き込めません: {error.strerror}"))
    typer.echo(
        tr(
            f"Wrote {game}. Put your game's rules into it, then give it and your program to `sente stress`.",
            f"{game} を作りました。ルールを書き換えたら、自分のプログラムと一緒に `sente stress` に渡してください。",
        )
    )


def stress(
    game: Annotated[Path, typer.Argument(metavar="GAME.py", help="Your rules, as `sente new` writes them.")],
    program: Program,
    python: Python = None,
    as_json: Json = False,
) -> None:
    """Judge a program against your own rules, and show the smallest input that breaks it. There is no sandbox."""
    from solutions.judge.terminal.stress import stress_in_terminal

    give_verdict(str(game), None, lambda bar: stress_in_terminal(game, program, python, bar), as_json)
