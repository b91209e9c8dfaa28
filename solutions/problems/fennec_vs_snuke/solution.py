import sys


def distances(neighbours: list[list[int]], source: int) -> list[int]:
    distance = [-1] * len(neighbours)
    distance[source] = 0
    order = [source]
    for vertex in order:
        for other in neighbours[vertex]:
            if distance[other] == -1:
                distance[other] = distance[vertex] + 1
                order.append(other)
    return distance


def solve(neighbours: list[list[int]]) -> bool:
    """Does Fennec win?"""
    n = len(neighbours) - 1
    fennec, snuke = distances(neighbours, 1), distances(neighbours, n)
    # Fennec moves first, so a vertex at equal distances is hers.
    territory = sum(fennec[vertex] <= snuke[vertex] for vertex in range(1, n))
    return territory > n - territory


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    neighbours: list[list[int]] = [[] for _ in range(next(numbers) + 1)]
    for u, v in zip(numbers, numbers):
        neighbours[u].append(v)
        neighbours[v].append(u)
    print("Fennec" if solve(neighbours) else "Snuke")


if __name__ == "__main__":
    main()
