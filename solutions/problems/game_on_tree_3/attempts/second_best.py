import sys


def upward_edges(neighbours: list[list[int]]) -> list[tuple[int, int]]:
    edges = [(child, 1) for child in neighbours[1]]
    for vertex, parent in edges:
        for child in neighbours[vertex]:
            if child != parent:
                edges.append((child, vertex))
    return edges[::-1]


def solve(neighbours: list[list[int]], numbers: list[int]) -> int:
    best_two = [[0, 0] for _ in numbers]
    for vertex, parent in upward_edges(neighbours):
        value = max(numbers[vertex], best_two[vertex][0])
        best_two[parent] = sorted([*best_two[parent], value])[1:]
    return best_two[1][0]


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
