from solutions.games.language import tr
from solutions.problems.bipartite_tree_game.rules import moves
from solutions.problems.kit.boards import Board, graph
from solutions.problems.kit.boards.board import listed
from solutions.problems.kit.trees import path


def two_sides() -> Board:
    """The path on six vertices with every edge that can be added."""
    tree = frozenset(path(6))
    added = sorted(edge for after in moves(tree) for edge in after - tree)
    places = {v: (1.5 * ((v - 1) // 2), 2.0 * (1 - v % 2)) for v in range(1, 7)}
    names = listed(f"{u}–{v}" for u, v in added)
    description = tr(
        f"The path 1 to 6, with the odd vertices in one row and the even in another. The moves are {names}.",
        f"1 から 6 のパスを、奇数の頂点と偶数の頂点の 2 段に分けた図です。合法手は {names} です。",
    )
    edges = [*sorted(tree), *added]
    return graph(range(1, 7), edges, places=dict(places.items()), directed=False, gone=added, description=description)
