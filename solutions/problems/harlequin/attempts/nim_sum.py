import sys
from functools import reduce
from operator import xor


def main() -> None:
    _, *apples = map(int, sys.stdin.buffer.read().split())
    print("first" if reduce(xor, apples) != 0 else "second")


if __name__ == "__main__":
    main()
