from collections import Counter

from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.remove_pairs.rules import moves

cards = ((1, 1),) * 10
ways = Counter([tuple(range(10))])  # how many lines of play reach each set
rows = []
for turn in range(1, 6):
    before, ways = ways, Counter()
    for left, count in before.items():
        for after in moves(cards, left):
            ways[after] += count
    rows.append([turn, ways.total(), len(ways)])
header = [tr("Moves", "手数"), tr("Lines of play", "手順"), tr("Sets", "集合")]
show(Rows(header, rows))
