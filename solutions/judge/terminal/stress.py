"""From a file of rules and a program to a verdict."""

import sys
from collections.abc import Sequence
from pathlib import Path

from solutions.games.language import tr
from solutions.judge.languages.recipe import find_program
from solutions.judge.own_game import OwnGame
from solutions.judge.result import Progress, Result
from solutions.judge.runs import CompileError, JudgeError
from solutions.judge.stress import stress
from solutions.judge.terminal.judge import prepared
from solutions.judge.terminal.parallel import on_every_core
from solutions.judge.terminal.sources import read_source
from solutions.judge.terminal.watchdog import Watchdog

SECONDS_A_CALL = 20


def stress_in_terminal(rules: Path, words: Sequence[str], python: str | None, progress: Progress) -> Result:
    if rules.suffix.lower() != ".py":
        raise JudgeError(
            tr(
                f"{rules} is not a Python file. The rules come first: sente stress GAME.py FILE",
                f"{rules} は Python のファイルではありません。ルールを先に指定してください: sente stress GAME.py FILE",
            )
        )
    sys.path.append(str(rules.resolve().parent))  # For the modules beside it.
    with Watchdog() as watchdog:
        game = OwnGame.load(read_source(rules).decode(), str(rules), lambda: watchdog.allowing(SECONDS_A_CALL))
        try:
            with prepared(words, python and find_program(python)) as program:
                return stress(game, program, progress, on_every_core)
        except CompileError as error:
            return Result.not_compiled(error)
