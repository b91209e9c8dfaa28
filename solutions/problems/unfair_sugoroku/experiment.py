from solutions.games import show, tabulate
from solutions.problems.unfair_sugoroku.rules import first_wins


def chance(squares: tuple[int, int]) -> str:
    return str(first_wins(5, *squares, p=2, q=2))


show(tabulate(chance, range(1, 5), range(1, 5), names=("A", "B"), plain=True))
