def first_wins(neighbours: list[list[int]], tokens: list[int], k: int, root: int) -> bool:
    nim_sum, waiting = 0, [(root, 0, 0)]
    for vertex, parent, depth in waiting:
        if depth >= k:
            nim_sum ^= tokens[vertex]
        waiting += [(child, vertex, depth + 1) for child in neighbours[vertex] if child != parent]
    return nim_sum != 0


def main() -> None:
    n, k = map(int, input().split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = map(int, input().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    tokens = [0, *map(int, input().split())]
    print(*(int(first_wins(neighbours, tokens, k, root)) for root in range(1, n + 1)))


if __name__ == "__main__":
    main()
