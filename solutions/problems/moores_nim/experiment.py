from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.moores_nim.rules import solver

rows = []
for piles in [(1, 2, 3), (3, 3, 3), (1, 2, 3, 3), (1, 1, 1, 1), (1, 1, 3, 3), (1, 1, 1, 2, 2), (1, 1, 1, 1, 1, 1)]:
    ones = [sum(pile >> digit & 1 for pile in piles) for digit in (1, 0)]
    good = [k for k in range(1, len(piles) + 1) if not solver(k).wins(piles)]
    rows.append([piles, *ones, good])
show(Rows([tr("Piles", "山"), tr("2s", "2 の位"), tr("1s", "1 の位"), "K"], rows))
