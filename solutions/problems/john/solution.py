from functools import reduce
from operator import xor


def solve(piles: list[int]) -> bool:
    """Does John, who moves first, win?"""
    if max(piles) == 1:
        # Every move takes one pile, and whoever takes the last one loses.
        return len(piles) % 2 == 0
    return reduce(xor, piles) != 0


def main() -> None:
    for _ in range(int(input())):
        input()
        print("John" if solve(list(map(int, input().split()))) else "Brother")


if __name__ == "__main__":
    main()
