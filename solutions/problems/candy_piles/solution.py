import sys


def solve(piles: list[int]) -> bool:
    """Does the first player win?"""
    heights = sorted(piles, reverse=True)
    # Cell (x, y) is in the diagram if y < heights[x]. The start has the outcome of (z, z), the end of its diagonal.
    z = sum(height > x for x, height in enumerate(heights)) - 1
    steps_up = heights[z] - z - 1
    steps_right = sum(height > z for height in heights) - z - 1
    return steps_up % 2 == 1 or steps_right % 2 == 1


def main() -> None:
    _, *piles = map(int, sys.stdin.buffer.read().split())
    print("First" if solve(piles) else "Second")


if __name__ == "__main__":
    main()
