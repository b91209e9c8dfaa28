"""Find a pattern in a table, then try to break it."""

from collections.abc import Callable, Sized
from typing import Any

from solutions.games.cells import as_outcome, label, outcome_word
from solutions.games.language import tr
from solutions.games.limits import GameError, brief
from solutions.games.patterns.coordinates import Coordinates
from solutions.games.patterns.rule import BITS_FOR_A_FAMILY, Rule, Suggestions
from solutions.games.patterns.sequences import periods
from solutions.games.table import Table

__all__ = ["Rule", "counterexample", "suggest"]


def suggest(table: Table) -> Suggestions:
    """A list of the rules that fit every position of a table, each labelled as proved or as only fitting.

    It tries periods (also with a constant step), all-even, xor, a bounded difference, residues of a coordinate, of
    the sum or of the difference, and constant diagonals. A rule that could fit by luck is left out, so a tiny table
    gets none. A period is proved when the table is that of a `HeapGame`'s `grundy` or `wins`, and reaches far enough.
    """
    _require_table(table)
    count = len(table.values)
    try:
        values = set(table.values.values())
    except TypeError:  # Lists of winning moves, say: no rule here is about such values.
        return Suggestions([], count)
    rules = list(periods(table))
    if len(values) > 1:
        rules += Coordinates(table).rules()
    elif not rules and count >= BITS_FOR_A_FAMILY:
        (value,) = values
        word = outcome_word(outcome) if (outcome := as_outcome(value)) else label(value)
        rules.append(
            Rule("constant", tr(f"Every value is the same: {word}", f"値はすべて同じ：{word}"), count, lambda _: value)
        )
    return Suggestions(rules, count)


def counterexample(guess: Callable[[Any], object], table: Table, *, key: Callable[[Any], Any] | None = None) -> Any:
    """The smallest position of the table at which `guess` is wrong, or `None` if there is none.

    `guess` is a function of a position, or a `Rule`. A bool means "the player to move wins", so it can also be checked
    against Grundy numbers. The smallest position has the least total, then the fewest parts, then comes first in the
    table. Pass `key` for another order.
    """
    _require_table(table)
    for position in sorted(table.values, key=key or _size):
        guessed, actual = guess(position), table[position]
        if guessed is None and isinstance(guess, Rule):
            continue
        if guessed is None and as_outcome(actual):
            raise GameError(
                tr(
                    f"The guess returned None for {brief(position)}. Return True for a win and False for a loss.",
                    f"予想が {brief(position)} で None を返しました。勝ちは True、負けは False で返してください。",
                )
            )
        if not _agree(guessed, actual):
            return position
    return None


def _require_table(table: object) -> None:
    if not isinstance(table, Table):
        raise GameError(
            tr(
                f"Expected a table, such as tabulate(solver.wins, range(30)), not {brief(table)}.",
                f"{brief(table)} ではなく、tabulate(solver.wins, range(30)) などで作った表を渡してください。",
            )
        )


def _agree(guessed: object, actual: object) -> bool:
    if as_outcome(guessed) is None and as_outcome(actual) is None:
        return guessed == actual
    # Beside a win or a loss, a number is a Grundy number.
    first, second = (as_outcome(bool(value) if isinstance(value, int) else value) for value in (guessed, actual))
    return first is second


def _size(position: object) -> tuple[int, int]:
    total = count = 0
    parts = [position]
    while parts:
        part = parts.pop()
        if isinstance(part, tuple | frozenset):
            parts += part
        else:
            total += abs(part) if isinstance(part, int) else len(part) if isinstance(part, Sized) else 0
            count += 1
    return total, count
