import sys


def main() -> None:
    _, *apples = map(int, sys.stdin.buffer.read().split())
    print("first" if sum(apples) % 2 == 1 else "second")


if __name__ == "__main__":
    main()
