import sys


def main() -> None:
    read = sys.stdin.readline
    unnamed = set(range(1, 2 * int(read()) + 2))
    while unnamed:
        print(unnamed.pop())
        unnamed.discard(int(read()))


if __name__ == "__main__":
    main()
