"""Generalized Subtraction Game on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.generalized_subtraction.rules import moves
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame, changed


def draw(row: str) -> Board:
    return cards(range(1, len(row) + 1), per_row=len(row), gone=[i for i, card in enumerate(row) if card == "."])


def describe(before: str, after: str) -> Move:
    taken = changed(before, after)
    first, last = taken[0] + 1, taken[-1] + 1
    return Move(tr(f"Remove {first} to {last}", f"{first} から {last} を取り除く"), [taken[0], taken[-1]])


def starts() -> Iterator[OutcomeGame[str]]:
    for n, least, most in (9, 2, 3), (8, 2, 4), (7, 2, 2), (9, 2, 2), (8, 3, 3):
        yield OutcomeGame(
            title=f"N = {n}, L = {least}, R = {most}",
            how=tr("Pick the first and the last card to remove.", "取り除く範囲の両端のカードを選びます。"),
            position="o" * n,
            moves=partial(moves, least=least, most=most),
            draw=draw,
            describe=describe,
            case=(n, least, most),
            expect=lambda answer: answer == "First",
        )
