from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.stones_for_score.rules import Pile, totals

header = [tr("Stones", "石の個数"), tr("First gets", "先手"), tr("Second gets", "後手")]
show(Rows(header, [(n, *totals(Pile(n, (1, 3, 4)))) for n in range(4, 11)]))
