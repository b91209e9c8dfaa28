from functools import reduce
from operator import xor


def solve(stairs: list[int]) -> bool:
    return reduce(xor, stairs[1:], 0) != 0


def main() -> None:
    for _ in range(int(input())):
        input()
        print("first" if solve(list(map(int, input().split()))) else "second")


if __name__ == "__main__":
    main()
