from solutions.games import Solver
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.constrained_nim_2.rules import Take

TAKE = Take(least=3, most=7)
SHOWN = (10, 13, 16, 19, 20)
CELL = 23


def sliding_window() -> Figure:
    """Several piles, each with a frame round the piles that it can move to."""
    grundy = Solver(TAKE.from_pile).grundy
    sizes = range(SHOWN[0] - TAKE.most, SHOWN[-1] + 1)
    reached = {pile: [grundy(after) for after in sorted(TAKE.from_pile(pile))] for pile in SHOWN}
    spoken = [
        tr(
            f"Pile {pile} sees {values} and gets {grundy(pile)}.",
            f"{pile} 個の山は移動先が {values} で、値は {grundy(pile)} です。",
        )
        for pile, values in reached.items()
    ]
    figure = Figure(CELL * len(sizes) + 8, 26 + 38 * len(SHOWN), " ".join(spoken))
    left = {size: 4 + CELL * column for column, size in enumerate(sizes)}
    for size in sizes:
        figure.text((left[size] + CELL / 2, 12), size, size=11, fill="muted")
    for row, pile in enumerate(SHOWN):
        top, options = 26 + 38 * row, TAKE.from_pile(pile)
        for size in range(sizes.start, pile + 1):
            own, seen = size == pile, size in options
            figure.rect((left[size], top), CELL, 28, fill="mark" if own else "win" if seen else "paper")
            figure.text(
                (left[size] + CELL / 2, top + 14), grundy(size), fill="ink" if own or seen else "muted", bold=own
            )
        figure.rect((left[min(options)], top), CELL * len(options), 28, stroke="first", stroke_width=2.5)
    return figure
