"""Keep Graph Disconnected, as the statement gives it. Nobody makes a move that loses at once, so those are left out."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from solutions.games import Solver, all_sets
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.trees import Edges
from solutions.problems.kit.writing import lines


class Graph(NamedTuple):
    n: int
    edges: Edges

    def component(self, start: int) -> set[int]:
        neighbours: dict[int, list[int]] = {}
        for u, v in self.edges:
            neighbours.setdefault(u, []).append(v)
            neighbours.setdefault(v, []).append(u)
        reached, waiting = {start}, [start]
        while waiting:
            for vertex in neighbours.get(waiting.pop(), ()):
                if vertex not in reached:
                    reached.add(vertex)
                    waiting.append(vertex)
        return reached

    def is_apart(self) -> bool:
        return self.n not in self.component(1)


def pairs(vertices: Iterable[int]) -> list[tuple[int, int]]:
    return list(combinations(vertices, 2))


def moves(graph: Graph) -> Iterator[Graph]:
    """Add a new edge that makes no path from 1 to n. Edges are kept sorted, each with its smaller end first."""
    first, last = graph.component(1), graph.component(graph.n)
    for u, v in pairs(range(1, graph.n + 1)):
        joins = (u in first and v in last) or (v in first and u in last)
        if not joins and (u, v) not in graph.edges:
            yield Graph(graph.n, tuple(sorted((*graph.edges, (u, v)))))


SOLVER = Solver(moves)


def in_order(graph: Graph) -> Graph:
    return Graph(graph.n, tuple(sorted((min(edge), max(edge)) for edge in graph.edges)))


def answer(graph: Graph) -> str:
    return "First" if SOLVER.wins(in_order(graph)) else "Second"


def read(reader: Reader) -> Graph:
    n, m = reader.integer("N"), reader.integer("M")
    graph = Graph(n, tuple((reader.integer("a_i"), reader.integer("b_i")) for _ in range(m)))
    reader.require(len({frozenset(edge) for edge in graph.edges if edge[0] != edge[1]}) == m, "simple")
    reader.require(graph.is_apart(), "apart")
    return graph


def write(graph: Graph) -> str:
    return lines((graph.n, len(graph.edges)), *graph.edges)


def all_graphs(n: int, most_edges: int) -> Iterator[Graph]:
    possible = [edge for edge in pairs(range(1, n + 1)) if edge != (1, n)]
    graphs = (Graph(n, edges) for edges in all_sets(possible, range(most_edges + 1)))
    return filter(Graph.is_apart, graphs)


def tiny() -> Iterator[Graph]:
    return (graph for n in range(2, 6) for graph in all_graphs(n, len(pairs(range(n - 1)))))


def random_case(rng: Random) -> Graph:
    """Edges inside groups of vertices. Seven vertices are searched quickly only if few edges are missing."""
    n, groups, tenths = rng.choice([(6, 4, 6), (6, 3, 7), (6, 4, 9), (7, 3, 9)])
    group = {vertex: rng.randrange(groups) for vertex in range(2, n)} | {1: 0, n: 1}
    edges = [(u, v) for u, v in pairs(range(1, n + 1)) if group[u] == group[v] and rng.randrange(10) < tenths]
    return Graph(n, tuple(rng.choice([(u, v), (v, u)]) for u, v in rng.sample(edges, len(edges))))
