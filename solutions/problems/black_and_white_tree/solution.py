import sys


def solve(n: int, edges: list[tuple[int, int]]) -> bool:
    """Does the first player win? Yes, unless the edges can pair off all the vertices."""
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)

    parent = [0] * (n + 1)
    order = [1]
    for vertex in order:
        for child in neighbours[vertex]:
            if child != parent[vertex]:
                parent[child] = vertex
                order.append(child)

    paired = [False] * (n + 1)
    paired[0] = True  # the root has no parent to pair with
    for vertex in reversed(order):
        if not paired[vertex]:  # no child took it, so only its parent is left
            if paired[parent[vertex]]:
                return True
            paired[vertex] = paired[parent[vertex]] = True
    return False


def main() -> None:
    n, *ends = map(int, sys.stdin.buffer.read().split())
    print("First" if solve(n, list(zip(ends[::2], ends[1::2]))) else "Second")


if __name__ == "__main__":
    main()
