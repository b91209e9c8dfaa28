from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.sequential_nim.rules import SOLVER

fronts = [(), (1,), (2,), (3,), (4,)]
header = [tr("Later piles", "後ろの山"), tr("Alone", "単独"), "1", "2", "3", "4"]
rows = [
    [rest, *(SOLVER.outcome(front + rest) for front in fronts)] for rest in [(5,), (1, 5), (2, 2), (1, 1), (1, 1, 3)]
]
show(Rows(header, rows))
