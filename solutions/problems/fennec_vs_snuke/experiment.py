from collections import Counter
from functools import partial

from solutions.games import Rows, Solver, show
from solutions.games.language import tr
from solutions.problems.fennec_vs_snuke.rules import moves, opening, tiny
from solutions.problems.kit.distances import distances_from

tried: Counter[tuple[bool, bool]] = Counter()
for tree in tiny():
    search, start = Solver(partial(moves, tree)), opening(tree)
    to_snuke = distances_from(len(tree) + 1, tree)
    if search.wins(start) and to_snuke[1] > 1:
        for after in moves(tree, start):
            towards = to_snuke[max(after[1])] < to_snuke[1]
            tried[towards, search.wins(after)] += 1

names = {True: tr("Towards Snuke", "Snuke に近づく"), False: tr("Any other", "それ以外")}
header = [tr("First move", "初手"), tr("Keeps the win", "勝ちのまま"), tr("Throws it away", "負けになる")]
show(Rows(header, [(name, tried[kind, False], tried[kind, True]) for kind, name in names.items()]))
