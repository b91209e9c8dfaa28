"""What `sente judge` and `sente stress` share: their arguments, the progress bar and the verdict."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from solutions.cli._common import fail, print_json
from solutions.games.language import tr

if TYPE_CHECKING:
    from solutions.judge.result import Progress, Result
    from solutions.judge.wording import Report
    from solutions.problems import Problem

Program = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE | -- COMMAND...", help="A file in Python, C++, Rust, Java, C# or Go, or after -- any command."
    ),
]
Python = Annotated[str | None, typer.Option(metavar="PATH", help="The interpreter for a Python file, such as pypy3.")]


def give_verdict(
    name: str, problem: "Problem | None", judging: Callable[["Progress"], "Result"], as_json: bool
) -> NoReturn:
    from solutions.judge import wording
    from solutions.judge.runs import JudgeError

    try:
        with _signals_unwind(), _progress_bar() as progress:
            result = judging(progress)
        if as_json:
            print_json(wording.as_json(name, problem, result))
        else:
            _print(wording.report(problem, result))
    except JudgeError as error:
        fail(wording.visible(str(error)))
    except _Signalled as signalled:
        raise typer.Exit(128 + signalled.args[0]) from None
    raise typer.Exit(int(result.verdict != "AC"))


class _Signalled(BaseException):
    """Unlike SystemExit, no reader's rules raise this."""


@contextmanager
def _signals_unwind() -> Iterator[None]:
    """A closed terminal or a `kill` ends the judged program's processes too, as Ctrl-C does."""
    from solutions.judge.terminal.process import ENDING_SIGNALS

    def leave(number: int, _frame: object) -> None:
        raise _Signalled(number)

    before = {n: signal.signal(n, leave) for n in ENDING_SIGNALS if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _progress_bar() -> Iterator["Progress"]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, SpinnerColumn
    from rich.progress import Progress as ProgressBar

    from solutions.judge.wording import STAGES

    console = Console(stderr=True)
    columns = SpinnerColumn(), "{task.description}", BarColumn(), MofNCompleteColumn()
    with ProgressBar(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(tr("Preparing", "準備中"), total=1)
        yield lambda stage, done, total: bar.reset(task, description=tr(*STAGES[stage]), completed=done, total=total)


def _print(report: "Report") -> None:
    colour = typer.colors.GREEN if report.verdict == "AC" else typer.colors.RED
    typer.secho(f"{report.verdict}  {report.title}", fg=colour, bold=True)
    for sentence in report.sentences:
        typer.echo(sentence)
    # No frame and no indent, so that an input can be copied as it stands.
    for label, text in report.blocks:
        typer.secho(f"\n{label}:", bold=True)
        typer.echo(text)
