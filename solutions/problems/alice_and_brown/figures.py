from itertools import pairwise, product

from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.alice_and_brown.rules import SOLVER, moves
from solutions.problems.kit.boards import grid

START = (9, 1)
XS, YS = range(10), range(7)


def crossing() -> Figure:
    """The cells that one position can move to, each with its X − Y."""
    line = [START, *moves(START)]
    differences = {(x, y): str(x - y).replace("-", "−") for x, y in line}
    path = ", ".join(map(str, line[1:]))
    (goal,) = SOLVER.winning_moves(START)
    return grid(
        [[differences.get((x, y), ".") for x in XS] for y in YS],
        row_labels=YS,
        column_labels=XS,
        cell=29,
        fills={(y, x): "lose" for x, y in product(XS, YS) if not SOLVER.wins((x, y))},
        highlight=[goal[::-1]],
        arrows=pairwise((y, x) for x, y in line),
        description=tr(
            f"From {START} the moves lead to {path}. Only {goal} is in the losing band.",
            f"{START} からは {path} へ動けます。負けの帯に入るのは {goal} だけです。",
        ),
    )
