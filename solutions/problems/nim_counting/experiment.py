from itertools import product

from solutions.games import Rows, show
from solutions.problems.nim_counting.rules import first_wins

lengths = range(1, 7)
rows = []
for sizes in (1, 2), (1, 2, 3), (1, 2, 4):
    losing = [sum(not first_wins(piles) for piles in product(sizes, repeat=n)) for n in lengths]
    rows.append((",".join(map(str, sizes)), *losing))
show(Rows(["A", *lengths], rows))
