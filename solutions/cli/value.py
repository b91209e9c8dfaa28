"""`sente value`: the canonical form, outcome, mean and temperature of typed games."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solutions.cli._common import fail
from solutions.games.language import tr

if TYPE_CHECKING:
    from solutions.games import Game


def register(app: typer.Typer) -> None:
    # Without this setting, -1/2 would be refused as an unknown option.
    app.command(context_settings={"ignore_unknown_options": True})(value)


def value(
    expressions: Annotated[
        list[str],
        typer.Argument(metavar="EXPR...", help="Games, each in quotes, such as '{3|{1|-2}}', -1/2 or '+-2 + *'."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list, with numbers as exact strings.")] = False,
    svg: Annotated[
        Path | None,
        typer.Option("--svg", metavar="FILE", help="Write the thermograph of one game as SVG."),
    ] = None,
    no_form: Annotated[bool, typer.Option("--no-form", help="Leave out the form, which can be very long.")] = False,
) -> None:
    """Work out the canonical form, outcome, mean and temperature of games."""
    from solutions.games import GameError, parse

    for expression in expressions:
        if re.match("--[a-z]{2}", expression):
            fail(tr(f"No such option: {expression!r}. Try --help.", f"{expression!r} というオプションはありません。"))
        if expression in ("+", "-") and len(expressions) > 1:
            fail(tr("Put the whole sum in quotes: '1 + *'.", "和は '1 + *' のように全体を引用符で囲んでください。"))
    if svg and len(expressions) > 1:
        fail(tr("--svg draws one game. Give one expression.", "--svg を使うときは、式を 1 つだけ指定してください。"))
    try:
        games = [parse(expression) for expression in expressions]
        reports = [_report(text, game, no_form) for text, game in zip(expressions, games, strict=True)]
    except GameError as error:
        fail(str(error))
    if svg:
        _write(svg, games[0].thermograph.svg())
    typer.echo(json.dumps(reports, indent=2) if as_json else "\n\n".join(map(_as_text, reports)))


def _report(expression: str, game: "Game", no_form: bool) -> dict[str, str]:
    from solutions.games import GameError
    from solutions.games.values.printing import write_number

    report = {"expression": expression}
    if not no_form:
        try:
            report["form"] = str(game)
        except GameError as error:
            fail(f"{error}\n" + tr("Add --no-form to print just those.", "--no-form を付けると、標準形を省けます。"))
    numbers = {"mean": game.mean, "temperature": game.temperature}
    numbers["left_stop"], numbers["right_stop"] = game.stops
    return report | {"outcome": game.outcome} | {name: write_number(number) for name, number in numbers.items()}


def _as_text(report: dict[str, str]) -> str:
    winner = {
        "L": tr("Left wins, whoever starts", "どちらが先手でも Left の勝ち"),
        "R": tr("Right wins, whoever starts", "どちらが先手でも Right の勝ち"),
        "N": tr("the first player wins", "先手の勝ち"),
        "P": tr("the second player wins", "後手の勝ち"),
    }[report["outcome"]]
    rows = {
        tr("form       ", "標準形"): report.get("form"),
        tr("outcome    ", "勝敗  "): f"{report['outcome']} ({winner})",
        tr("mean       ", "平均値"): report["mean"],
        tr("temperature", "温度  "): report["temperature"],
    }
    heading = " ".join(report["expression"].split())
    return "\n".join([heading, *(f"  {label}  {text}" for label, text in rows.items() if text)])


def _write(path: Path, svg: str) -> None:
    try:
        path.write_text(svg + "\n", encoding="utf-8")
    except OSError as error:
        fail(tr(f"Cannot write {path}: {error.strerror}.", f"{path} に書き込めません: {error.strerror}"))
