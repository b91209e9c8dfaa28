"""Neighbours and distances in a connected graph with at least one edge, given by its edges."""

from solutions.problems.kit.trees import Edges


def neighbours_of(edges: Edges) -> dict[int, list[int]]:
    neighbours: dict[int, list[int]] = {}
    for u, v in edges:
        neighbours.setdefault(u, []).append(v)
        neighbours.setdefault(v, []).append(u)
    return neighbours


def distances_from(source: int, edges: Edges) -> dict[int, int]:
    """The nearest vertices come first."""
    neighbours, distance, order = neighbours_of(edges), {source: 0}, [source]
    for vertex in order:
        for other in neighbours[vertex]:
            if other not in distance:
                distance[other] = distance[vertex] + 1
                order.append(other)
    return distance


def diameter(edges: Edges) -> int:
    """Of a tree: the number of edges on a longest path."""
    *_, farthest = distances_from(1, edges)
    return max(distances_from(farthest, edges).values())
