"""Yet Another Number Game on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones
from solutions.problems.yet_another_number_game.rules import Piles, moves


def starts() -> Iterator[OutcomeGame[Piles]]:
    for sizes in [(5, 7), (4, 5), (4, 7), (9, 11), (1, 2, 3), (2, 4, 5)]:
        yield OutcomeGame(
            title=", ".join(map(str, sizes)),
            how=tr(
                "Pick the lowest stone to take, in one pile or in each of them. If several moves fit, choose from the list.",
                "取る石のうち一番下のものを、1 つの山、またはすべての山で選びます。当てはまる手が複数あれば一覧から選びます。",
            ),
            position=sizes,
            moves=moves,
            draw=partial(piles, room=max(sizes), tall=7),
            describe=take_stones,
            case=sizes,
            expect=lambda answer: answer == "BitLGM",
        )
