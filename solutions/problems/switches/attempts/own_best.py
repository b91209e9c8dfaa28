import sys


def play(mine: list[int], theirs: list[int]) -> int:
    """Both take the card that gains them most. Return the starter's first card, or 0 if the starter loses."""
    n = len(mine)
    gains = (mine, theirs)
    wishes = [iter(sorted(range(n), key=gain.__getitem__, reverse=True)) for gain in gains]
    used = [False] * n
    lead = 0
    for turn in range(n):
        card = next(i for i in wishes[turn % 2] if not used[i])
        used[card] = True
        lead += -theirs[card] if turn % 2 else mine[card]
    return mine.index(max(mine)) + 1 if lead >= 1 - n % 2 else 0


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    left_gains, right_gains = numbers[1::2], [-b for b in numbers[2::2]]
    card = play(left_gains, right_gains)
    print(f"Left {card}" if card else "Right")
    card = play(right_gains, left_gains)
    print(f"Right {card}" if card else "Left")


if __name__ == "__main__":
    main()
