"""Hackenbush on any graph, by the colon and fusion principles. The ground is vertex 1."""

from collections import defaultdict

from solutions.problems.kit.trees import Edges


def value(edges: Edges) -> int:
    """The Grundy number, in one depth-first search."""
    around = defaultdict(list)
    for index, (u, v) in enumerate(edges):
        around[u].append((index, v))
        around[v].append((index, u))
    depth, used = {1: 0}, set()

    def visit(vertex: int) -> tuple[int, int]:
        """The value of what stands on `vertex`, and the least depth that it touches."""
        total, lowest = 0, depth[vertex]
        for index, other in around[vertex]:
            if index in used:
                continue
            used.add(index)
            if other in depth:
                above, touches = 0, depth[other]
            else:
                depth[other] = depth[vertex] + 1
                above, touches = visit(other)
            on_a_cycle = touches <= depth[vertex]
            total ^= (above ^ 1) if on_a_cycle else (above + 1)
            lowest = min(lowest, touches)
        return total, lowest

    return visit(1)[0]
