import sys
from itertools import islice


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    for count in numbers:
        nim_sum = 0
        for place in set(islice(numbers, count)):
            nim_sum ^= 2 * place + place % 2
        print("Yes" if nim_sum == 0 else "No")


if __name__ == "__main__":
    main()
