from functools import partial

from solutions.games import CyclicSolver, show, tabulate
from solutions.problems.move_and_win.rules import moves

solver = CyclicSolver(partial(moves, 8))
table = tabulate(
    lambda ab: solver.outcome((*ab, "Alice")),
    range(1, 8),
    range(2, 9),
    names=("A", "B"),
    where=lambda ab: ab[0] < ab[1],
)
show(table)
