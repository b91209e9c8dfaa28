"""What the Lab and "Edit and run" show."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

from solutions.games import GameError, Rows, Table, Thermograph, counterexample, parse, show, suggest
from solutions.games.cells import as_outcome, outcome_word
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.games.patterns.rule import Suggestions

DRAWN: tuple[Any, ...] = (Figure, Rows, Suggestions, Table, Thermograph)
Piece = tuple[str, str]
"""A kind ("text", "drawing" or "error") and its content. Only a drawing is markup."""


class Gallery:
    """Stands in for `display`: keeps each drawing, with its place in the printed text."""

    def __init__(self, printed_so_far: Callable[[], int], room: int) -> None:
        self._printed_so_far, self._room = printed_so_far, room
        self._drawings: list[tuple[int, str]] = []

    def display(self, thing: object) -> None:
        kind = next((kind for kind in DRAWN if isinstance(thing, kind)), None)
        if kind is None:
            print(repr(thing))
            return
        # The library's own method: a reader's `_repr_html_`, even in a subclass, is never asked.
        markup = kind._repr_html_(thing)
        self._room -= len(markup)
        if self._room < 0:
            raise GameError(
                tr("That is too much to draw. Show less.", "図が多すぎます。表示する量を減らしてください。")
            )
        sys.stdout.flush()
        self._drawings.append((self._printed_so_far(), markup))

    def pieces(self, printed: bytes) -> Iterator[Piece]:
        start = 0
        for end, markup in (*self._drawings, (len(printed), "")):
            if text := printed[start:end].decode(errors="backslashreplace").rstrip():
                yield "text", text
            if markup:
                yield "drawing", markup
            start = end


def in_words(value: object) -> str:
    outcome = as_outcome(value)
    return outcome_word(outcome) if outcome else repr(value)


def show_findings(program: dict[str, Any]) -> None:
    """For a program that defines `table`, and perhaps `guess`: the table, its patterns, and where the guess fails."""
    table, guess = program.get("table"), program.get("guess")
    if not isinstance(table, Table):
        example = "table = tabulate(Solver(moves).wins, range(30))"
        raise GameError(tr(f"Define a table, such as: {example}", f"次のように table を定義してください: {example}"))
    show(table, suggest(table))
    if guess is None:
        return
    position = counterexample(guess, table)
    if position is None:
        count = len(table.values)
        show(
            tr(
                f"Your guess fits all {count:,} positions of the table. That is evidence, not yet a proof.",
                f"予想は表の {count:,} 局面すべてで成り立ちます。ただし、まだ証明にはなっていません。",
            )
        )
    else:
        header = [tr("Smallest counterexample", "最小の反例"), tr("Your guess", "予想"), tr("The search", "探索の結果")]
        show(Rows(header, [[repr(position), in_words(guess(position)), in_words(table[position])]]))


def show_value(text: str) -> None:
    """A typed game's canonical form, outcome, mean, temperature and thermograph."""
    game = parse(text)
    try:
        form = str(game)
    except GameError:
        form = tr("(too long to print)", "（長すぎるため省略）")
    winner = {
        "L": "Left",
        "R": "Right",
        "N": tr("the first player", "先手"),
        "P": tr("the second player", "後手"),
    }[game.outcome]
    header = [tr("Value", "値"), tr("Winner", "勝者"), tr("Mean", "平均値"), tr("Temperature", "温度")]
    show(Rows(header, [[form, winner, game.mean, game.temperature]]), game.thermograph)
