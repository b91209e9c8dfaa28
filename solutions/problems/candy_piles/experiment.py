from solutions.games import show, tabulate
from solutions.problems.candy_piles.rules import SOLVER

heights = (9, 8, 8, 7, 7, 5, 5, 5, 2, 1)


def remaining(cell: tuple[int, int]) -> tuple[int, ...]:
    x, y = cell
    return tuple(height - y for height in heights[x:] if height > y)


def steps(cell: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = cell
    return [(x + 1, y), (x, y + 1)]


show(tabulate(lambda cell: SOLVER.wins(remaining(cell)), range(10), range(9), where=remaining, moves=steps, y_up=True))
