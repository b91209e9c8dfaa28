import sys


def solve(a: list[int], b: list[int]) -> tuple[str, str]:
    """The result when Left starts, and when Right starts."""
    # Count each card as b; it adds a - b more if Left gets it.
    stakes = [high - low for high, low in zip(a, b)]
    hottest = stakes.index(max(stakes)) + 1
    stakes.sort(reverse=True)
    base = sum(b)
    y_left = base + sum(stakes[0::2])
    y_right = base + sum(stakes[1::2])

    # At a score of 0, whoever took the last card has made the last move.
    starter_takes_last = len(stakes) % 2 == 1
    left_wins = y_left > 0 or (y_left == 0 and starter_takes_last)
    right_wins = y_right < 0 or (y_right == 0 and starter_takes_last)
    return (
        f"Left {hottest}" if left_wins else "Right",
        f"Right {hottest}" if right_wins else "Left",
    )


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    print(*solve(numbers[1::2], numbers[2::2]), sep="\n")


if __name__ == "__main__":
    main()
