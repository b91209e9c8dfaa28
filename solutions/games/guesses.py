"""Checks a guess against a table, and explains the usual slips in a guess."""

import inspect
from collections.abc import Callable, Iterator
from numbers import Number
from typing import Any

from solutions.games.budget import GameError, brief
from solutions.games.cells import as_outcome
from solutions.games.language import tr
from solutions.games.rule import Rule
from solutions.games.sizes import size
from solutions.games.solver import Outcome
from solutions.games.table import Table

Guess = Callable[[Any], object]


def counterexample(guess: Guess, table: Table, *, key: Callable[[Any], Any] | None = None) -> Any:
    """The smallest position of the table at which `guess` is wrong, or `None` if there is none.

    `guess` is a function of a position, or a `Rule`. A bool means "the player to move wins", so it can also be checked
    against Grundy numbers. The smallest position has the least total, then the fewest parts, then comes first in the
    table. Pass `key` for another order.
    """
    return next(_failures(guess, table, key), None)


def counterexamples(guess: Guess, table: Table, *, key: Callable[[Any], Any] | None = None) -> list[Any]:
    """Every position at which `guess` is wrong, the smallest first. What they share is often the missing case."""
    return list(_failures(guess, table, key))


def _failures(guess: Guess, table: Table, key: Callable[[Any], Any] | None) -> Iterator[Any]:
    require_table(table)
    require_one_argument(guess, "guess")
    if not table.values:
        raise no_positions()
    kinds = {_kind(value) for value in table.values.values()}
    if kinds & {Outcome, Number}:
        kinds |= {Outcome, Number}  # Beside a win or a loss, a number is a Grundy number.
    # With draws a bool is not enough, so a rule's code names the outcome instead.
    named = {outcome.value: outcome for outcome in Outcome} if Outcome.DRAW in table.values.values() else {}
    for position in sorted(table.values, key=key or size):
        guessed, actual = guess(position), table[position]
        if isinstance(guessed, str):
            guessed = named.get(guessed, guessed)
        if guessed is None and isinstance(guess, Rule):
            continue
        if _agree(guessed, actual):
            continue
        # A value of a kind that the table never holds is a slip in the guess, not news about the game.
        if _kind(guessed) not in kinds and (guessed is None or kinds <= {Outcome, Number, str}):
            raise wrong_answer(guessed, position, actual)
        yield position


def _kind(value: object) -> type:
    return Outcome if as_outcome(value) else Number if isinstance(value, Number) else type(value)


def _agree(guessed: object, actual: object) -> bool:
    if as_outcome(guessed) is None and as_outcome(actual) is None:
        return guessed == actual
    first, second = (as_outcome(bool(value) if isinstance(value, int) else value) for value in (guessed, actual))
    return first is second


def wrong_answer(guessed: object, position: object, like: object) -> GameError:
    """The error for a guess that should have returned a value of the same kind as `like`."""
    if isinstance(like, bool):
        advice = tr("Return True for a win and False for a loss.", "勝ちは True、負けは False で返してください。")
    elif isinstance(like, Outcome):
        advice = tr(
            "Return True for a win, False for a loss and Outcome.DRAW for a draw.",
            "勝ちは True、負けは False、引き分けは Outcome.DRAW で返してください。",
        )
    elif isinstance(like, Number):
        advice = tr(f"Return the number itself, such as {like}.", f"{like} のように、数をそのまま返してください。")
    else:
        advice = tr(f"Return a value such as {brief(like)}.", f"{brief(like)} のような値を返してください。")
    if guessed is None:
        advice += tr(" Is a `return` missing?", "`return` を書き忘れていませんか。")
    said, where = brief(guessed), brief(position)
    return GameError(
        tr(f"The guess returned {said} for {where}. ", f"予想が {where} で {said} を返しました。") + advice
    )


def no_positions() -> GameError:
    return GameError(
        tr(
            "There are no positions to check. Is a range empty, as range(0) is, or does `where` refuse them all?",
            "調べる局面がありません。range(0) のように範囲が空でないか、`where` がすべて除いていないかを確かめてください。",
        )
    )


def require_table(table: object) -> None:
    if not isinstance(table, Table):
        raise GameError(
            tr(
                f"Expected a table, such as tabulate(solver.wins, range(30)), not {brief(table)}.",
                f"{brief(table)} ではなく、tabulate(solver.wins, range(30)) などで作った表を渡してください。",
            )
        )


def require_one_argument(function: object, name: str) -> None:
    """Raise a `GameError` unless `function` can be called on a position alone."""
    if not callable(function):
        raise GameError(
            tr(
                f"`{name}` must be a function of a position, not {brief(function)}.",
                f"`{name}` には {brief(function)} ではなく、局面を受け取る関数を渡してください。",
            )
        )
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):  # Some builtins do not say what they take.
        return
    try:
        signature.bind(None)
    except TypeError:
        names = ", ".join(signature.parameters)
        advice = tr(f" Unpack it inside: `{names} = position`.", f"関数の中で `{names} = position` と分解できます。")
        raise GameError(
            tr(
                f"`{name}` takes ({names}), but it must take one argument, the whole position.",
                f"`{name}` の引数が ({names}) になっています。局面全体を 1 つの引数で受け取ってください。",
            )
            + advice * (len(signature.parameters) > 1)
        ) from None
