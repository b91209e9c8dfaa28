def value(height: int, width: int) -> int:
    """How many spare moves the cake gives Left; if negative, Right."""
    # Halve both sides until the shorter one is 1.
    halvings = min(height, width).bit_length() - 1
    return (width >> halvings) - (height >> halvings)


def solve(cakes: list[tuple[int, int]]) -> tuple[str, str]:
    """The winner when Left starts, and when Right starts."""
    total = sum(value(height, width) for height, width in cakes)
    return "Left" if total > 0 else "Right", "Right" if total < 0 else "Left"


def main() -> None:
    for _ in range(int(input())):
        rows = [input().split() for _ in range(int(input()))]
        print(*solve([(int(height), int(width)) for height, width in rows]))


if __name__ == "__main__":
    main()
