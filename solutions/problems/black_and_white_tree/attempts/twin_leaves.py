import sys
from collections import Counter


def main() -> None:
    n, *ends = map(int, sys.stdin.buffer.read().split())
    degree = Counter(ends)
    # ends[i ^ 1] is the other end of the same edge.
    leaves_at = Counter(ends[i ^ 1] for i, vertex in enumerate(ends) if degree[vertex] == 1)
    print("First" if n % 2 == 1 or max(leaves_at.values()) >= 2 else "Second")


if __name__ == "__main__":
    main()
