from collections import Counter

from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.zero_xor.rules import answer, moves, tiny

counts: Counter[tuple[int, str]] = Counter()
for numbers in tiny():
    ends_at_once = any(not moves(after) for after in moves(numbers))
    counts[len(numbers), "now" if ends_at_once else answer(numbers)] += 1

header = ["N", tr("Wins at once", "1 手で勝ち"), tr("Wins later", "あとで勝ち"), tr("Loses", "負け")]
show(Rows(header, [(n, *(counts[n, kind] for kind in ("now", "Win", "Lose"))) for n in range(1, 9)]))
