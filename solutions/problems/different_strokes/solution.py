import sys


def solve(a: list[int], b: list[int]) -> int:
    """The first player's total minus the second's."""
    # Credit every item to the second player. Each one that the first player claims then swings the result by a + b.
    swings = sorted((x + y for x, y in zip(a, b)), reverse=True)
    return sum(swings[::2]) - sum(b)


def main() -> None:
    _, *values = map(int, sys.stdin.buffer.read().split())
    print(solve(values[::2], values[1::2]))


if __name__ == "__main__":
    main()
