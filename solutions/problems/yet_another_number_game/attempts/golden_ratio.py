from functools import reduce
from math import isqrt
from operator import xor


def solve(piles: list[int]) -> bool:
    if len(piles) != 2:
        return reduce(xor, piles) != 0
    gap = max(piles) - min(piles)
    return min(piles) != (gap + isqrt(5 * gap * gap)) // 2


def main() -> None:
    input()
    print("BitLGM" if solve(list(map(int, input().split()))) else "BitAryo")


if __name__ == "__main__":
    main()
