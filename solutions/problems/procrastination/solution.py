import sys
from itertools import islice

ONE = 1 << 49  # The 50th cube can be worth as little as 1 / 2^49.


def value(tower: list[str]) -> int:
    """White's spare moves, in units of 1 / ONE."""
    total, size, mixed = 0, ONE, False
    for cube in tower:
        mixed = mixed or cube != tower[0]
        if mixed:
            size //= 2
        total += size if cube == "W" else -size
    return total


def solve(first: list[list[str]], second: list[list[str]]) -> bool:
    """Is the first group at least as good for White as the second?"""
    return sum(map(value, first)) >= sum(map(value, second))


def main() -> None:
    # An empty tower has an empty line, so read words and not lines.
    words = iter(sys.stdin.read().split())

    def read_group() -> list[list[str]]:
        heights = list(map(int, islice(words, 3)))
        return [list(islice(words, height)) for height in heights]

    for _ in range(int(next(words))):
        _, number = islice(words, 2)
        print(f"Test {number}:", "Yes" if solve(read_group(), read_group()) else "No")


if __name__ == "__main__":
    main()
