from functools import partial

from solutions.games.drawing import Figure, Point
from solutions.problems.kit.solved import solved_graph
from solutions.problems.remove_pairs.rules import Left, moves

CARDS = ((1, 5), (1, 6), (2, 6), (2, 7))


def first_example() -> Figure:
    options, start = partial(moves, CARDS), (0, 1, 2, 3)
    places: dict[Left, Point] = {start: (1, 0), (): (1, 2)}
    places |= {left: (column, 1) for column, left in enumerate(options(start))}
    labels = {left: "{" + ",".join(str(card + 1) for card in left) + "}" for left in places}
    return solved_graph(places, options, labels)
