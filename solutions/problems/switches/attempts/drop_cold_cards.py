import sys


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    n, a, b = numbers[0], numbers[1::2], numbers[2::2]
    first = max(range(n), key=lambda i: a[i] - b[i]) + 1
    # A card with a = b adds the same whoever takes it, so count its value and forget the card.
    stakes = sorted((high - low for high, low in zip(a, b) if high > low), reverse=True)
    odd = len(stakes) % 2
    print(f"Left {first}" if sum(b) + sum(stakes[0::2]) >= 1 - odd else "Right")
    print(f"Right {first}" if sum(b) + sum(stakes[1::2]) <= odd - 1 else "Left")


if __name__ == "__main__":
    main()
