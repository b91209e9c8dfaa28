from solutions.games import Solver, show, tabulate
from solutions.problems.wizards_and_numbers.rules import moves

wins = Solver(moves).wins


def stage(cell: tuple[int, int]) -> bool:
    q, a = cell
    return wins((a, q * a + 1))


show(tabulate(stage, range(16), range(2, 9), names=("q", "a")))
