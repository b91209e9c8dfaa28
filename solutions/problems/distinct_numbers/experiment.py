from itertools import combinations

from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.distinct_numbers.rules import SOLVER

rows = []
for n in 2, 3, 4:
    lost = [numbers for numbers in combinations(range(7), n) if not SOLVER.wins(numbers)]
    lost.sort(key=max)
    rows.append((n, ", ".join("".join(map(str, numbers)) for numbers in lost)))
show(Rows(["N", tr("Losing sets", "負けの集合")], rows))
