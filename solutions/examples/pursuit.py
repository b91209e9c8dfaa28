"""Chases in which either player may stay put. A graph maps each vertex to its neighbours."""

from collections.abc import Iterator

Graph = dict[int, list[int]]
Position = tuple[int, int, bool]


def chase(graph: Graph, position: Position) -> Iterator[Position]:
    """The runner has no move once he is caught, and he never steps onto the chaser."""
    runner, chaser, runner_moves = position
    if runner == chaser:
        return
    if runner_moves:
        yield from ((to, chaser, False) for to in [runner, *graph[runner]] if to != chaser)
    else:
        yield from ((runner, to, True) for to in [chaser, *graph[chaser]])


def distances(graph: Graph, source: int) -> dict[int, int]:
    distance, order = {source: 0}, [source]
    for vertex in order:
        for other in graph[vertex]:
            if other not in distance:
                distance[other] = distance[vertex] + 1
                order.append(other)
    return distance


def capture_time(tree: Graph, runner: int, chaser: int) -> int:
    """The number of the chaser's turns, if the runner starts."""
    his, hers = distances(tree, runner), distances(tree, chaser)
    return max(hers[x] for x in tree if his[x] < hers[x])


def is_cop_win(graph: Graph) -> bool:
    reach = {u: {u, *graph[u]} for u in graph}
    while len(reach) > 1:
        corners = (u for u in reach for v in reach[u] - {u} if reach[u] <= reach[v])
        corner = next(corners, None)
        if corner is None:
            return False
        for other in reach.pop(corner) - {corner}:
            reach[other].remove(corner)
    return True
