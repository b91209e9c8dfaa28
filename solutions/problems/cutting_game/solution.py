import sys


def grundy_table(size: int) -> list[list[int]]:
    """The Grundy number of each piece, if no cut may leave a side of 1."""
    grundy = [[0] * (size + 1) for _ in range(size + 1)]
    for w in range(2, size + 1):
        for h in range(2, w + 1):
            options = {grundy[h][cut] ^ grundy[h][w - cut] for cut in range(2, w // 2 + 1)}
            options |= {grundy[w][cut] ^ grundy[w][h - cut] for cut in range(2, h // 2 + 1)}
            mex = 0
            while mex in options:
                mex += 1
            # Turning a piece does not change its game.
            grundy[w][h] = grundy[h][w] = mex
    return grundy


def solve(sheets: list[tuple[int, int]]) -> list[bool]:
    """For each sheet, does the first player win?"""
    grundy = grundy_table(max(map(max, sheets)))
    return [grundy[w][h] != 0 for w, h in sheets]


def main() -> None:
    numbers = list(map(int, sys.stdin.read().split()))
    sheets = list(zip(numbers[0::2], numbers[1::2]))
    print("\n".join("WIN" if wins else "LOSE" for wins in solve(sheets)))


if __name__ == "__main__":
    main()
