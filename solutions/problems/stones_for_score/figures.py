from solutions.games.drawing import Figure
from solutions.problems.kit.boards import graph
from solutions.problems.stones_for_score.rules import Pile, totals


def three_moves() -> Figure:
    pile = Pile(10, (1, 3, 4))
    options = {left: taken for taken, left in pile.moves(pile.n)}
    gets = {stones: totals(pile._replace(n=stones))[0] for stones in (pile.n, *options)}
    best = min(options, key=gets.__getitem__)
    return graph(
        gets,
        [(pile.n, left, f"−{taken}") for left, taken in options.items()],
        places={pile.n: (1.3, 0)} | {left: (1.3 * column, 1.4) for column, left in enumerate(options)},
        marks=gets,
        fills={(pile.n, best): "second"},
    )
