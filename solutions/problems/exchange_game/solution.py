from functools import cache


def solve(first: list[int], second: list[int], table: list[int]) -> bool:
    """Does the first player win?"""
    numbers = first + second + table
    # A card is one bit. Large cards are tried first, which tends to find a win sooner.
    cards = sorted(((number, 1 << i) for i, number in enumerate(numbers)), reverse=True)

    @cache
    def wins(mine: int, theirs: int) -> bool:
        """Does the player to move win? A card in neither hand is on the table."""
        held = mine | theirs
        on_table = [(number, card) for number, card in cards if not held & card]
        for high, laid in cards:
            if mine & laid:
                rest = mine ^ laid
                for low, taken in on_table:
                    if low < high and not wins(theirs, rest | taken):
                        return True
                if not wins(theirs, rest):
                    return True
        return False

    n, m = len(first), len(second)
    return wins((1 << n) - 1, ((1 << m) - 1) << n)


def main() -> None:
    input()
    first, second, table = (list(map(int, input().split())) for _ in range(3))
    print("Takahashi" if solve(first, second, table) else "Aoki")


if __name__ == "__main__":
    main()
