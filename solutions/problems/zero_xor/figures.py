from solutions.games.drawing import Figure
from solutions.problems.kit.boards import graph
from solutions.problems.kit.spread import nim_sum


def partners() -> Figure:
    numbers = (1, 2, 4, 6, 9)
    total = nim_sum(numbers)
    pairs = sorted({(min(x, x ^ total), max(x, x ^ total)) for x in numbers})
    places = {x: (0.8 * column, row) for column, pair in enumerate(pairs) for row, x in enumerate(pair)}
    return graph(places, pairs, places=places, directed=False, gone=[x for x in places if x not in numbers])
