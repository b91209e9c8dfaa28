from functools import cache

from solutions.games.language import tr
from solutions.problems.weighted_tic_tac_toe.rules import EMPTY, moves


@cache
def tree_size(owners: str) -> int:
    return 1 + sum(map(tree_size, moves(owners)))


print(tr("Nodes of the game tree:", "ゲーム木の頂点数:"), tree_size(EMPTY))
print(tr("Different boards:", "異なる盤面の数:"), tree_size.cache_info().currsize)
