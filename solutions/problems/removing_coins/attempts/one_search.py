import sys


def farthest(neighbours: list[list[int]], source: int) -> tuple[int, int]:
    length = [0] * len(neighbours)
    length[source] = 1
    order = [source]
    for vertex in order:
        for other in neighbours[vertex]:
            if length[other] == 0:
                length[other] = length[vertex] + 1
                order.append(other)
    return order[-1], length[order[-1]]


def solve(neighbours: list[list[int]]) -> bool:
    _, longest = farthest(neighbours, 1)
    return longest % 3 != 2


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    neighbours: list[list[int]] = [[] for _ in range(next(numbers) + 1)]
    for u, v in zip(numbers, numbers):
        neighbours[u].append(v)
        neighbours[v].append(u)
    print("First" if solve(neighbours) else "Second")


if __name__ == "__main__":
    main()
