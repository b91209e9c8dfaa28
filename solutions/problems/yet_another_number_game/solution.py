def losing_pair(gap: int) -> tuple[int, int]:
    """The one losing position of two piles whose sizes differ by `gap`."""
    used = {0}
    small = 0
    for difference in range(1, gap + 1):
        while small in used:
            small += 1
        used.update((small, small + difference))
    return small, small + gap


def solve(piles: list[int]) -> bool:
    """Does the first player win?"""
    if len(piles) == 1:
        return piles[0] != 0
    if len(piles) == 2:
        small, large = sorted(piles)
        return (small, large) != losing_pair(large - small)
    # Taking from all three piles never keeps the xor at 0, so this is Nim.
    return piles[0] ^ piles[1] ^ piles[2] != 0


def main() -> None:
    input()
    print("BitLGM" if solve(list(map(int, input().split()))) else "BitAryo")


if __name__ == "__main__":
    main()
