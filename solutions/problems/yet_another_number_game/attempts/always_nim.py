from functools import reduce
from operator import xor


def solve(piles: list[int]) -> bool:
    return reduce(xor, piles) != 0


def main() -> None:
    input()
    print("BitLGM" if solve(list(map(int, input().split()))) else "BitAryo")


if __name__ == "__main__":
    main()
