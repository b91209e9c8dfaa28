import sys
from itertools import islice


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


def solve(neighbours: list[list[int]], alice: int, bob: int, her_jump: int, his_jump: int) -> bool:
    return distances(neighbours, alice)[bob] <= her_jump or his_jump <= 2 * her_jump


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    for _ in range(next(numbers)):
        n, alice, bob, her_jump, his_jump = islice(numbers, 5)
        neighbours: list[list[int]] = [[] for _ in range(n + 1)]
        for u, v in islice(zip(numbers, numbers), n - 1):
            neighbours[u].append(v)
            neighbours[v].append(u)
        print("Alice" if solve(neighbours, alice, bob, her_jump, his_jump) else "Bob")


if __name__ == "__main__":
    main()
