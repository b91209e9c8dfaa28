from collections import Counter
from math import gcd


def solve(piles: list[int]) -> list[int]:
    common = gcd(*Counter(piles).values())
    return [k for k in range(1, common) if common % (k + 1) == 0]


def main() -> None:
    for _ in range(int(input())):
        input()
        good = solve(list(map(int, input().split())))
        print(len(good), *good)


if __name__ == "__main__":
    main()
