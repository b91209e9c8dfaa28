import sys

BITS = 30
ENTRY = (1 << BITS) - 1


def solve(neighbours: list[list[int]], tokens: list[int], k: int) -> list[int]:
    """The nim-sum for each root. One integer holds a table of 2k entries, with entry 0 in its lowest bits."""
    last = (2 * k - 1) * BITS
    odd_steps = sum(1 << (j * BITS) for j in range(k, 2 * k))

    def one_edge_away(table: int) -> int:
        return (table >> BITS) | ((table & ENTRY) << last)

    edges = [(child, 1) for child in neighbours[1]]
    for vertex, parent in edges:
        for child in neighbours[vertex]:
            if child != parent:
                edges.append((child, vertex))

    tables = [count * odd_steps for count in tokens]
    for vertex, parent in reversed(edges):
        tables[parent] ^= one_edge_away(tables[vertex])
    for vertex, parent in edges:
        # The parent's table now covers the whole tree. Xor takes this vertex's own subtree out again.
        outside = tables[parent] ^ one_edge_away(tables[vertex])
        tables[vertex] ^= one_edge_away(outside)
    return [table & ENTRY for table in tables[1:]]


def main() -> None:
    read = sys.stdin.buffer.readline
    n, k = map(int, read().split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = map(int, read().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    tokens = [0, *map(int, read().split())]
    print(" ".join("1" if nim_sum else "0" for nim_sum in solve(neighbours, tokens, k)))


if __name__ == "__main__":
    main()
