"""Trees without regard to the numbering of their vertices."""

from functools import cache

from solutions.problems.kit.trees import Edges


def shape(edges: Edges) -> str:
    """A text that two trees share exactly when they differ only in their numbering."""

    def hanging(vertex: int, parent: int) -> str:
        children = (u + v - vertex for u, v in edges if vertex in (u, v) and parent not in (u, v))
        return f"({''.join(sorted(hanging(child, vertex) for child in children))})"

    return min(hanging(root, 0) for root in range(1, len(edges) + 2))


@cache
def all_shapes(n: int) -> tuple[Edges, ...]:
    """One tree of each shape on n vertices. Parents precede their children."""
    if n == 1:
        return ((),)
    shapes: dict[str, Edges] = {}
    for smaller in all_shapes(n - 1):
        for parent in range(1, n):
            edges = (*smaller, (parent, n))
            shapes.setdefault(shape(edges), edges)
    return tuple(shapes.values())
