from solutions.games import show, tabulate
from solutions.problems.nim_product.rules import mul

show(tabulate(lambda pair: mul(*pair), range(16), range(16), names=("a", "b"), plain=True))
