from solutions.games import show, tabulate
from solutions.problems.deque.rules import moves
from solutions.problems.kit.scores import play_out

row = (4, 9, 1, 2, 7, 3)


def lead(ends: tuple[int, int]) -> int:
    last, first = ends
    return play_out(moves, row[first - 1 : last])


places = range(1, len(row) + 1)
show(tabulate(lead, places, places, names=("r", "l"), where=lambda ends: ends[1] <= ends[0], plain=True))
