"""Candy Piles on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.candy_piles.rules import Piles, eat_one_of_each, eat_pile, moves
from solutions.problems.kit.boards import Board, cards, piles, stack
from solutions.problems.kit.play import Move, OutcomeGame, changed


def draw(room: int, sizes: Piles) -> Board:
    return stack(piles(sizes, room=room, tall=room), cards([tr("One from each", "各山から 1 個")], ids=["each"]))


def describe(before: Piles, after: Piles) -> Iterator[Move]:
    pile = changed(before, after)[0]
    if after == eat_pile(before, pile):
        yield Move(tr(f"Eat pile {pile + 1}", f"山 {pile + 1} を全部食べる"), [pile])
    if after == eat_one_of_each(before):
        yield Move(tr("Eat one from each", "各山から 1 個ずつ食べる"), ["each"])


def starts() -> Iterator[OutcomeGame[Piles]]:
    for sizes in [(2, 4, 3, 5, 3), (1, 4, 1), (3, 1, 1), (4, 2, 5, 3, 3), (3, 6, 4, 1, 6, 5)]:
        yield OutcomeGame(
            title=", ".join(map(str, sizes)),
            how=tr(
                "Pick a largest pile to eat it, or eat one from each pile. Whoever eats the last candy loses.",
                "最大の山を選んで全部食べるか、各山から 1 個ずつ食べます。最後の 1 個を食べた方の負けです。",
            ),
            position=sizes,
            moves=moves,
            ending=Outcome.WIN,
            draw=partial(draw, max(sizes)),
            describe=describe,
            case=sizes,
            expect=lambda answer: answer == "First",
        )
