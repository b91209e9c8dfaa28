from collections.abc import Iterator
from functools import partial
from itertools import combinations_with_replacement

from solutions.games import SplitSolver


def cuts(length: int, least: int, most: int) -> Iterator[tuple[int, int]]:
    for count in range(least, most + 1):
        for left in range(length - count + 1):
            yield left, length - count - left


for least, most in combinations_with_replacement(range(1, 5), 2):
    wins = SplitSolver(partial(cuts, least=least, most=most)).wins
    print(f"L={least} R={most}:", *(n for n in range(most, 26) if not wins(n)))
