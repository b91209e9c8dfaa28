from collections import Counter
from random import Random

from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.gambling_nim.rules import chance

rng = Random(1)
seen = Counter(chance(tuple((rng.randrange(8), rng.randrange(8)) for _ in range(4))) for _ in range(300))
show(Rows([tr("Chance of winning", "先手の勝率"), tr("Inputs", "入力の個数")], sorted(seen.items())))
