"""`sente judge`: a verdict on a program, with the smallest input that breaks it."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from solutions.cli._common import Json, Slug, fail, find_problem, print_json
from solutions.games.language import tr

if TYPE_CHECKING:
    from solutions.judge.core import Report
    from solutions.judge.wording import Account


def register(app: typer.Typer) -> None:
    app.command()(judge)


def judge(
    slug: Slug,
    program: Annotated[
        list[str],
        typer.Argument(metavar="FILE | -- COMMAND...", help="A .py or .cpp file, or after -- any command."),
    ],
    python: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="The interpreter for a Python file and the site's solution, such as pypy3."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Judge a program, and show the smallest input that breaks it. The program runs with no sandbox."""
    from solutions.judge import wording
    from solutions.judge.runs import JudgeError
    from solutions.judge.terminal import TerminalJudge

    problem = find_problem(slug)
    try:
        with _signals_unwind(), _progress_bar() as report:
            result = TerminalJudge(problem, python).judge(program, report=report)
    except JudgeError as error:
        fail(str(error))
    if as_json:
        print_json(wording.as_json(problem, result))
    else:
        _print(wording.account(problem, result))
    raise typer.Exit(result.verdict != "AC")


@contextmanager
def _signals_unwind() -> Iterator[None]:
    """A closed terminal or a `kill` ends the judged program's processes too, as Ctrl-C does."""
    from solutions.judge.process import ENDING_SIGNALS

    def leave(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    before = {n: signal.signal(n, leave) for n in ENDING_SIGNALS if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _progress_bar() -> Iterator["Report"]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn

    from solutions.judge.wording import STAGES

    console = Console(stderr=True)
    columns = SpinnerColumn(), "{task.description}", BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(tr("Preparing", "準備中"), total=1)
        yield lambda stage, done, total: bar.reset(task, description=tr(*STAGES[stage]), completed=done, total=total)


def _print(account: "Account") -> None:
    colour = typer.colors.GREEN if account.verdict == "AC" else typer.colors.RED
    typer.secho(f"{account.verdict}  {account.title}", fg=colour, bold=True)
    for sentence in account.sentences:
        typer.echo(sentence)
    # No frame and no indent, so that an input can be copied as it stands.
    for label, text in account.blocks:
        typer.secho(f"\n{label}:", bold=True)
        typer.echo(text)
