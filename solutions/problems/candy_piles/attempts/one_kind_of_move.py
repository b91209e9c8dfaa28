import sys


def solve(piles: list[int]) -> bool:
    return len(piles) % 2 == 0 or max(piles) % 2 == 0


def main() -> None:
    _, *piles = map(int, sys.stdin.buffer.read().split())
    print("First" if solve(piles) else "Second")


if __name__ == "__main__":
    main()
