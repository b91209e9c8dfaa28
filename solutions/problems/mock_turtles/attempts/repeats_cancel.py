import sys
from itertools import islice


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    for count in numbers:
        nim_sum = 0
        for place in islice(numbers, count):
            nim_sum ^= 2 * place + (bin(place).count("1") % 2 == 0)
        print("Yes" if nim_sum == 0 else "No")


if __name__ == "__main__":
    main()
