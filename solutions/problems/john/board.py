"""John on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.john.rules import Piles, moves
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones


def starts() -> Iterator[OutcomeGame[Piles]]:
    how = tr(
        "Pick the lowest stone that you want to take from a pile. Whoever takes the last stone of all loses.",
        "取りたい石のうち、一番下のものを選びます。最後の 1 個を取った方の負けです。",
    )
    for sizes in [(2, 3, 4), (1, 1, 4), (2, 2), (1, 2, 3), (1, 1, 1, 3), (3, 4, 5)]:
        yield OutcomeGame(
            title=", ".join(map(str, sizes)),
            how=how,
            sides=("John", "Brother"),
            position=sizes,
            moves=moves,
            ending=Outcome.WIN,
            draw=partial(piles, room=max(sizes)),
            describe=take_stones,
            case=sizes,
            expect=lambda answer: answer == "John",
        )
