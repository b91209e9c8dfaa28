import sys
from heapq import heappop, heappush


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    n, m, start = next(numbers), next(numbers), next(numbers)
    sources: dict[int, list[tuple[int, int]]] = {}
    degree = [0] * (n + 1)
    for _ in range(m):
        a = next(numbers)
        sources.setdefault(next(numbers), []).append((a, next(numbers)))
        degree[a] += 1

    heap = [(0, v, min_moves) for v in range(1, n + 1) if degree[v] == 0 for min_moves in (False, True)]
    settled = {}
    while heap:
        value, b, min_moves = heappop(heap)
        if (b, min_moves) not in settled:
            settled[b, min_moves] = value
            for a, cost in sources.get(b, ()):
                degree[a] -= min_moves
                if not min_moves or degree[a] == 0:  # values only rise, so Max takes the last candidate
                    heappush(heap, (value + cost, a, not min_moves))
    print(settled.get((start, True), "INFINITY"))


if __name__ == "__main__":
    main()
