import sys


def solve(piles: list[int]) -> bool:
    heights = sorted(piles, reverse=True)
    wins = [True] * (len(heights) + 1)  # One row of the table. Outside the diagram, the mover has won.
    for y in reversed(range(heights[0])):
        for x in reversed(range(len(heights))):
            if y < heights[x]:
                wins[x] = not (wins[x] and wins[x + 1])
    return wins[0]


def main() -> None:
    _, *piles = map(int, sys.stdin.buffer.read().split())
    print("First" if solve(piles) else "Second")


if __name__ == "__main__":
    main()
