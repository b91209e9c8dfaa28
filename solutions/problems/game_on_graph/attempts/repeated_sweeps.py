import sys
from math import inf


def main() -> None:
    n, _, start, *rest = map(int, sys.stdin.buffer.read().split())
    moves: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for i in range(0, len(rest), 3):
        moves[rest[i]].append((rest[i + 1], rest[i + 2]))

    low = [inf if options else 0 for options in moves]
    high = low[:]
    while True:
        new_low = [min((cost + high[b] for b, cost in options), default=0) for options in moves]
        new_high = [max((cost + low[b] for b, cost in options), default=0) for options in moves]
        if (new_low, new_high) == (low, high):
            break
        low, high = new_low, new_high
    print("INFINITY" if low[start] == inf else low[start])


if __name__ == "__main__":
    main()
