from solutions.problems.bipartite_tree_game.rules import Graph, moves
from solutions.problems.kit.trees import path


def legal(graph: Graph) -> list[str]:
    return [f"{u}-{v}" for after in moves(graph) for u, v in after - graph]


graph = frozenset(path(6))
while legal(graph):
    print(*legal(graph))
    graph = next(moves(graph))
