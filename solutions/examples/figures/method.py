"""The figure of the chapter on the method."""

from solutions.examples.method import moves
from solutions.games import Solver
from solutions.games.drawing import Colour, Figure
from solutions.games.language import tr
from solutions.problems.kit.boards import grid


def reach() -> Figure:
    """A row for each pile, with a dot under each pile that it can move to."""
    wins, sizes = Solver(moves).wins, range(1, 16)
    losing = [n for n in sizes if not wins(n)]
    fills: dict[object, Colour] = {(n - 1, after - 1): "lose" for n in sizes for after in losing if after <= n}
    figure = grid(
        ["." * n for n in sizes],
        cell=20,
        fills=fills,
        description=tr(
            "2 can move to 1; 4, 5 and 6 to 3; and 8 to 14 to 7. None of 1, 3, 7 and 15 can move to a losing pile.",
            "2 からは 1 へ、4〜6 からは 3 へ、8〜14 からは 7 へ動けます。1、3、7、15 からは負け局面へ動けません。",
        ),
    )
    for n in sizes:
        for after in moves(n):
            figure.circle(figure[n - 1, after - 1].centre, 5, fill="paper" if wins(after) else "ink")
    return figure
