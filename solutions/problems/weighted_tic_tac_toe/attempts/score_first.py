from functools import cache

LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421]


def main() -> None:
    numbers = [int(word) for _ in range(3) for word in input().split()]

    @cache
    def wins(mine: int, theirs: int, lead: int) -> bool:
        taken = mine | theirs
        if taken == 0o777:
            return lead > 0
        for line in LINES:
            if theirs & line == line:
                return False
        return any(not wins(theirs, mine | 1 << i, -lead - numbers[i]) for i in range(9) if not taken >> i & 1)

    print("Takahashi" if wins(0, 0, 0) else "Aoki")


if __name__ == "__main__":
    main()
