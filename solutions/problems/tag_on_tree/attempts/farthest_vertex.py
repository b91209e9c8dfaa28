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


def solve(neighbours: list[list[int]], runner: int, chaser: int) -> int:
    return max(distances(neighbours, chaser)) - 1


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    n, runner, chaser = next(numbers), next(numbers), next(numbers)
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for u, v in zip(numbers, numbers):
        neighbours[u].append(v)
        neighbours[v].append(u)
    print(solve(neighbours, runner, chaser))


if __name__ == "__main__":
    main()
