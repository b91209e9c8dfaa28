from itertools import combinations


def solve(n: int, tree: list[tuple[int, int]]) -> set[tuple[int, int]]:
    """The edges that can be added. They stay legal until someone adds them."""
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for u, v in tree:
        neighbours[u].append(v)
        neighbours[v].append(u)
    black = {1: False}
    stack = [1]
    while stack:
        u = stack.pop()
        for v in neighbours[u]:
            if v not in black:
                black[v] = not black[u]
                stack.append(v)
    pairs = combinations(range(1, n + 1), 2)
    return {(u, v) for u, v in pairs if black[u] != black[v]} - set(tree)


def read_edge() -> tuple[int, int]:
    u, v = map(int, input().split())
    return u, v


def main() -> None:
    n = int(input())
    free = solve(n, [read_edge() for _ in range(n - 1)])
    if len(free) % 2 == 1:
        print("First", flush=True)
        print(*free.pop(), flush=True)
    else:
        print("Second", flush=True)
    while (edge := read_edge()) != (-1, -1):
        free.remove(edge)
        print(*free.pop(), flush=True)


if __name__ == "__main__":
    main()
