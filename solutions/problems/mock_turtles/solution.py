import sys
from itertools import islice


def grundy(place: int) -> int:
    """Of 2 * place and 2 * place + 1, the one with an odd number of 1 bits."""
    return 2 * place + (bin(place).count("1") % 2 == 0)


def solve(places: list[int]) -> bool:
    """Does the first player lose?"""
    nim_sum = 0
    # A place that is listed twice is still one head.
    for place in set(places):
        nim_sum ^= grundy(place)
    return nim_sum == 0


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    for count in numbers:
        print("Yes" if solve(list(islice(numbers, count))) else "No")


if __name__ == "__main__":
    main()
