import sys


def side_sizes(n: int, edges: list[tuple[int, int]]) -> tuple[int, int]:
    """The sizes of the components of vertex 1 and of vertex n, by union-find."""
    leader = list(range(n + 1))
    size = [1] * (n + 1)

    def find(vertex: int) -> int:
        while leader[vertex] != vertex:
            leader[vertex] = leader[leader[vertex]]
            vertex = leader[vertex]
        return vertex

    for u, v in edges:
        u, v = find(u), find(v)
        if u != v:
            leader[u] = v
            size[v] += size[u]
    return size[find(1)], size[find(n)]


def solve(n: int, edges: list[tuple[int, int]]) -> bool:
    """Does the first player win?"""
    missing = n * (n - 1) // 2 - len(edges)
    if n % 2 == 1:
        # An even number of edges will be missing at the end, whatever happens.
        return missing % 2 == 1
    p, q = side_sizes(n, edges)
    if p % 2 != q % 2:
        # The first move chooses whether both sides are odd or both even.
        return True
    safe_edges = missing - p * q
    return safe_edges % 2 == 1


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    answers = []
    for _ in range(next(numbers)):
        n, m = next(numbers), next(numbers)
        edges = [(next(numbers), next(numbers)) for _ in range(m)]
        answers.append("First" if solve(n, edges) else "Second")
    print("\n".join(answers))


if __name__ == "__main__":
    main()
