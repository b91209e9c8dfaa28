"""An Ordinary Game on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.an_ordinary_game.rules import moves
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame


def draw(s: str) -> Board:
    return cards(s, labels=range(1, len(s) + 1), description=tr(f"The string is {s}.", f"文字列は {s} です。"))


def describe(before: str, after: str) -> Move:
    i = next(i for i, letter in enumerate(after) if letter != before[i])
    return Move(tr(f"Delete letter {i + 1} ({before[i]})", f"{i + 1} 文字目の {before[i]} を消す"), [i])


def starts() -> Iterator[OutcomeGame[str]]:
    for s in ["abcabcb", "level", "banana", "abcabcba", "abacbcba"]:
        yield OutcomeGame(
            title=s,
            how=tr("Pick a letter whose two neighbours are different.", "両隣の文字が異なる文字を選んで消します。"),
            position=s,
            moves=moves,
            draw=draw,
            describe=describe,
            case=s,
            expect=lambda answer: answer == "First",
        )
