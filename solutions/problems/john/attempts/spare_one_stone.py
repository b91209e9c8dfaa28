from functools import reduce
from operator import xor


def solve(piles: list[int]) -> bool:
    *others, largest = sorted(piles)
    return reduce(xor, others, largest - 1) != 0


def main() -> None:
    for _ in range(int(input())):
        input()
        print("John" if solve(list(map(int, input().split()))) else "Brother")


if __name__ == "__main__":
    main()
