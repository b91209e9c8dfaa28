import sys
from collections import defaultdict


def main() -> None:
    _, *ends = map(int, sys.stdin.buffer.read().split())
    neighbours = defaultdict(list)
    for i, vertex in enumerate(ends):
        neighbours[vertex].append(ends[i ^ 1])
    side, stack = {1: 1}, [1]
    while stack:
        vertex = stack.pop()
        fresh = [other for other in neighbours[vertex] if other not in side]
        side.update(dict.fromkeys(fresh, -side[vertex]))
        stack += fresh
    print("Second" if sum(side.values()) == 0 else "First")


if __name__ == "__main__":
    main()
