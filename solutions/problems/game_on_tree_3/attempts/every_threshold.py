import sys


def upward_edges(neighbours: list[list[int]]) -> list[tuple[int, int]]:
    edges = [(child, 1) for child in neighbours[1]]
    for vertex, parent in edges:
        for child in neighbours[vertex]:
            if child != parent:
                edges.append((child, vertex))
    return edges[::-1]


def reaches(edges: list[tuple[int, int]], numbers: list[int], x: int) -> bool:
    below = [0] * len(numbers)
    for vertex, parent in edges:
        owed = below[vertex] - 1 if below[vertex] else 0
        below[parent] += owed + (numbers[vertex] >= x)
    return below[1] > 1


def solve(neighbours: list[list[int]], numbers: list[int]) -> int:
    edges = upward_edges(neighbours)
    return max(x for x in set(numbers) if x == 0 or reaches(edges, numbers, x))


def main() -> None:
    read = sys.stdin.buffer.readline
    n = int(read())
    numbers = [0, 0, *map(int, read().split())]
    neighbours: list[list[int]] = [[] for _ in numbers]
    for _ in range(n - 1):
        u, v = map(int, read().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    print(solve(neighbours, numbers))


if __name__ == "__main__":
    main()
