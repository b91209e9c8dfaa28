"""Wizards and Numbers on the page: the two numbers, over a card for each thing to do to the larger."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards, stack
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.wizards_and_numbers.rules import Pair, moves, powers


def spells(pair: Pair) -> list[str]:
    """A name for each move, in the order of `moves`."""
    a, b = pair
    return [f"mod {a}", *(f"− {power}" for power in powers(a, b))] if a else []


def draw(pair: Pair) -> Board:
    numbers = cards(pair, labels=["a", "b"], fills={0: "mark", 1: "mark"})
    names = spells(pair)
    return stack(numbers, cards(names, ids=names)) if names else numbers


def describe(before: Pair, after: Pair) -> Iterator[Move]:
    a, b = before
    for name, reached in zip(spells(before), moves(before), strict=True):
        if reached == after:
            yield Move(f"{b} {name} = {sum(after) - a}", [name])


def starts() -> Iterator[OutcomeGame[Pair]]:
    for pair in [(4, 21), (2, 5), (2, 15), (3, 22), (10, 43), (17, 72)]:
        yield OutcomeGame(
            title=f"{pair[0]}, {pair[1]}",
            how=tr(
                "Pick a card in the lower row to apply it to b. Whoever makes a zero wins.",
                "下の段から、b に行う操作を選びます。0 を作った方の勝ちです。",
            ),
            position=pair,
            moves=moves,
            draw=draw,
            describe=describe,
            case=pair,
            expect=lambda answer: answer == "First",
        )
