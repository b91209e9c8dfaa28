from functools import cache

# A set of cells is nine bits. Each octal digit is a row.
LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421]
FULL = 0o777


def solve(numbers: list[int]) -> bool:
    """Does Takahashi win?"""

    def score(cells: int) -> int:
        return sum(numbers[i] for i in range(9) if cells >> i & 1)

    @cache
    def wins(mine: int, theirs: int) -> bool:
        """Does the player to move win?"""
        # Only the player who has just moved can have a line.
        for line in LINES:
            if theirs & line == line:
                return False
        taken = mine | theirs
        if taken == FULL:
            return score(mine) > score(theirs)
        return any(not wins(theirs, mine | 1 << i) for i in range(9) if not taken >> i & 1)

    return wins(0, 0)


def main() -> None:
    numbers = [int(word) for _ in range(3) for word in input().split()]
    print("Takahashi" if solve(numbers) else "Aoki")


if __name__ == "__main__":
    main()
