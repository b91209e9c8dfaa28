import sys


def solve(apples: list[int]) -> bool:
    """Does the first player win?"""
    # Eating one apple of each odd colour leaves all counts even, and that position is lost.
    return any(count % 2 == 1 for count in apples)


def main() -> None:
    _, *apples = map(int, sys.stdin.buffer.read().split())
    print("first" if solve(apples) else "second")


if __name__ == "__main__":
    main()
