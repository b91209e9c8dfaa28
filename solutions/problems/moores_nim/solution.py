from math import gcd


def solve(piles: list[int]) -> list[int]:
    """Every K with which the second player wins."""
    # K + 1 must divide the number of 1s in every binary digit.
    common = 0
    for digit in range(max(piles).bit_length()):
        common = gcd(common, sum([pile >> digit & 1 for pile in piles]))
    return [k for k in range(1, common) if common % (k + 1) == 0]


def main() -> None:
    for _ in range(int(input())):
        input()
        good = solve(list(map(int, input().split())))
        print(len(good), *good)


if __name__ == "__main__":
    main()
