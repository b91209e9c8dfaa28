"""Two heaps: take one from either, or from both
2 つの山の片方または両方から 1 個ずつ取る"""

from solutions.games import Solver, tabulate


def moves(heaps: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = heaps
    options = [(x - 1, y), (x, y - 1), (x - 1, y - 1)]
    return [after for after in options if min(after) >= 0]


def guess(heaps: tuple[int, int]) -> bool:
    return sum(heaps) % 2 == 1


table = tabulate(Solver(moves).wins, range(10), range(10), moves=moves)
