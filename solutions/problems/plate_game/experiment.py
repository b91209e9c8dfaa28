from collections import Counter
from itertools import product

from solutions.games import show, tabulate
from solutions.problems.plate_game.rules import GridGame, Table

wins: Counter[tuple[int, int]] = Counter()
for a, b in product(range(2, 8), repeat=2):
    wins.update(GridGame(Table(a, b, r=1)).winning_openings())
show(tabulate(lambda spot: wins[spot], range(5), range(5), plain=True))
