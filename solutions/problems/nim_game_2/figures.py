from solutions.games.drawing import Figure
from solutions.problems.kit.boards import piles


def full_columns() -> Figure:
    sizes = (5, 10, 7)
    return piles(
        sizes,
        tall=4,
        marks={i: size % 4 for i, size in enumerate(sizes)},
        tokens={(i, h): "shared" for i, size in enumerate(sizes) for h in range(size - size % 4, size)},
    )
