import sys


def solve(piles: list[int]) -> bool:
    heights = sorted(piles, reverse=True)
    z = sum(height > x for x, height in enumerate(heights)) - 1
    return (heights[z] - z - 1) % 2 == 1


def main() -> None:
    _, *piles = map(int, sys.stdin.buffer.read().split())
    print("First" if solve(piles) else "Second")


if __name__ == "__main__":
    main()
